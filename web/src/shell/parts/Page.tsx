/** The bar and the sheet under every page but the home page and a table. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import icon from "../art/icon.svg";

export function useGameLook(game: string | undefined, tv = false): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    if (game) root.dataset.game = game;
    root.toggleAttribute("data-tv", tv);
    return () => {
      delete root.dataset.game;
      root.removeAttribute("data-tv");
    };
  }, [game, tv]);
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title === "Game Night" ? title : `${title} · Game Night`;
  }, [title]);
}

export function HomeLink() {
  return (
    <a class="home-link" href="#/" title="Home">
      <img src={icon} alt="Game Night home" width="32" height="32" />
    </a>
  );
}

type Props = { title: string; actions?: ComponentChildren; children: ComponentChildren };

export function Page({ title, actions, children }: Props) {
  useTitle(title);
  return (
    <div class="frame">
      <header class="frame-head">
        <div class="lid">
          <HomeLink />
          <h1>{title}</h1>
          {actions}
        </div>
      </header>
      <Stage>{children}</Stage>
    </div>
  );
}

export function Stage({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <main class="stage" tabIndex={0}>
      {children}
    </main>
  );
}

import type { ComponentChildren } from "preact";
import { cx } from "../../lib/words";
import { usePageTurner } from "./usePageTurner";

type Props = { label: string; class?: string; children: ComponentChildren };

/** What a dialog would hold anywhere else. As a child of the frame, it stands beside the stage. */
export function TvHandout({ label, class: name, children }: Props) {
  return (
    <section
      ref={usePageTurner()}
      class={cx("tv-handout", name)}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
    >
      {children}
    </section>
  );
}

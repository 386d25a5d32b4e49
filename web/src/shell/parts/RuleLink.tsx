import { signal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { cx } from "../lib/words";

/** What the rules reference is open at, if it is open. */
export const openReference = signal<{ game?: string; section?: string } | null>(null);

addEventListener("hashchange", closeRules);

export function closeRules(): void {
  openReference.value = null;
}

export function openRules(section?: string, game = document.documentElement.dataset.game): void {
  openReference.value = { game, section };
}

type Props = { rule: string; children?: ComponentChildren; class?: string; tabIndex?: number };

export function RuleLink(props: Props) {
  const label = props.children ? undefined : `Rule: ${props.rule.replace(/[-_]/g, " ")}`;
  return (
    <button
      type="button"
      class={cx("rule-link", props.class)}
      aria-label={label}
      title={label}
      tabIndex={props.tabIndex}
      onClick={(event) => {
        event.stopPropagation();
        // The odds page shows several games at once.
        openRules(
          props.rule,
          event.currentTarget.closest<HTMLElement>("[data-game]")?.dataset.game,
        );
      }}
    >
      <BookOpen aria-hidden="true" />
      {props.children}
    </button>
  );
}

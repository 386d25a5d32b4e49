import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** The share of the stage's height that the tabs leave uncovered. */
const VISIBLE_SHARE = 0.9;
const POLL_MS = 50;

type Edge = "start" | "end";

function bringIntoView(element: HTMLElement, edge: Edge) {
  const focused = document.activeElement;
  const stage = element.closest("main");
  if (!stage || focused?.matches("textarea, input")) return;
  element.scrollIntoView({
    block: element.offsetHeight > stage.clientHeight * VISIBLE_SHARE ? edge : "nearest",
  });
  const focusIsOnStage = focused === document.body || stage.contains(focused);
  if (!focusIsOnStage || focused?.matches("select, [role=tab]") || element.contains(focused))
    return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Tabs share the stage's scroll bar, so each must wind it back as it opens. */
export function useStartAtTop(tab: string): void {
  useLayoutEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [tab]);
}

/**
 * Scrolls an element into view each time `reason` becomes something new, unless one is typing.
 * The Tab key then carries on from there too. Of one that is taller than the stage, `edge` shows.
 */
export function useAttention<E extends HTMLElement>(reason: unknown, edge: Edge = "start") {
  const ref = useRef<E>(null);
  useEffect(() => {
    const element = ref.current;
    if (!reason || !element) return;
    const poll = setInterval(() => {
      // The dialog that sent a command is still open when its result arrives.
      if (document.querySelector("dialog[open]")) return;
      clearInterval(poll);
      bringIntoView(element, edge);
    }, POLL_MS);
    return () => clearInterval(poll);
  }, [reason]);
  return ref;
}

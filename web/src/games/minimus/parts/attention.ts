import { useEffect, useRef } from "preact/hooks";

/** The tabs cover the top of the stage. */
const MOSTLY = 0.9;

function turnTo(element: HTMLElement) {
  const focused = document.activeElement;
  const stage = element.closest("main");
  if (!stage || focused?.matches("textarea, input")) return;
  element.scrollIntoView({
    block: element.offsetHeight > stage.clientHeight * MOSTLY ? "start" : "nearest",
  });
  const playing = focused === document.body || stage.contains(focused);
  if (!playing || focused?.matches("select, [role=tab]") || element.contains(focused)) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * Scrolls an element into view each time `reason` becomes something new, unless one is typing.
 * The Tab key then carries on from there too.
 */
export function useAttention<E extends HTMLElement>(reason: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => {
    const element = ref.current;
    if (!reason || !element) return;
    const turn = setInterval(() => {
      // The dialog that sent a command is still open when its result arrives.
      if (document.querySelector("dialog[open]")) return;
      clearInterval(turn);
      turnTo(element);
    }, 50);
    return () => clearInterval(turn);
  }, [reason]);
  return ref;
}

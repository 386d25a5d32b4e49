import { useEffect, useRef } from "preact/hooks";

/**
 * Scrolls an element into view each time `reason` becomes something new, unless one is typing.
 * If the control last used has gone, the keyboard carries on from here too.
 */
export function useAttention<E extends HTMLElement>(reason: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => {
    const element = ref.current;
    if (!reason || !element) return;
    // A dialog that sent the command is still open when its result arrives.
    const turn = setTimeout(() => {
      const focused = document.activeElement;
      if (focused?.matches("textarea, input")) return;
      const stage = element.closest("main");
      const tall = stage && element.offsetHeight > stage.clientHeight;
      element.scrollIntoView({ block: tall ? "start" : "nearest" });
      if (!stage || (focused !== document.body && !stage.contains(focused))) return;
      if (element.contains(focused)) return;
      element.tabIndex = -1;
      element.classList.add("mm-landing");
      element.focus({ preventScroll: true });
    }, 60);
    return () => clearTimeout(turn);
  }, [reason]);
  return ref;
}

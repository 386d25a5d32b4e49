import { useEffect, useRef } from "preact/hooks";

/** Scrolls an element into view each time `reason` becomes something new, unless one is typing. */
export function useAttention<E extends HTMLElement>(reason: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => {
    const typing = document.activeElement?.matches("textarea, input");
    if (reason && !typing) ref.current?.scrollIntoView({ block: "nearest" });
  }, [reason]);
  return ref;
}

import { useEffect, useRef } from "preact/hooks";

const PAGE_MS = 20_000;
/** The last lines of a page are the first of the next. */
const PAGE_SHARE = 0.8;

/** Nobody scrolls a TV, so a box with too long a text shows it a page at a time, over and over. */
export function usePageTurner<Box extends HTMLElement>(text?: string) {
  const ref = useRef<Box>(null);
  useEffect(() => {
    ref.current?.scrollTo(0, 0);
    const timer = setInterval(() => {
      const box = ref.current;
      if (!box) return;
      const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
      box.scrollTo(0, atEnd ? 0 : box.scrollTop + box.clientHeight * PAGE_SHARE);
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, [text]);
  return ref;
}

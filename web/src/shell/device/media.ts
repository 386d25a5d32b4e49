import { useEffect } from "preact/hooks";
import { useRedraw } from "../lib/useRedraw";

export function useMedia(query: string): boolean {
  const redraw = useRedraw();
  useEffect(() => {
    const media = matchMedia(query);
    media.addEventListener("change", redraw);
    return () => media.removeEventListener("change", redraw);
  }, [query]);
  return matchMedia(query).matches;
}

export const usePhone = () => useMedia("(max-width: 47.99rem)");
export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");

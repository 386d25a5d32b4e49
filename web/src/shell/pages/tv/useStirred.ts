import { useEffect, useState } from "preact/hooks";

const REST_MS = 4000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

/** True for a moment after anyone touches the screen, the mouse or a remote. */
export function useStirred(watching: boolean): boolean {
  const [stirred, setStirred] = useState(false);
  useEffect(() => {
    if (!watching) return;
    let timer: ReturnType<typeof setTimeout>;
    const stir = () => {
      setStirred(true);
      clearTimeout(timer);
      timer = setTimeout(() => setStirred(false), REST_MS);
    };
    for (const type of STIRRINGS) addEventListener(type, stir);
    return () => {
      clearTimeout(timer);
      for (const type of STIRRINGS) removeEventListener(type, stir);
    };
  }, [watching]);
  return stirred;
}

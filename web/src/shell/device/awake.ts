import { useEffect } from "preact/hooks";

/** Keeps the screen on. Over plain http browsers withhold this, and the device's settings decide. */
export function useAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the page lets go of the lock.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

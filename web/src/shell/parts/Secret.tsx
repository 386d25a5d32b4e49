import { Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "../device/media";
import { cx } from "../lib/words";

/** Floats over everything, away from the finger, so that nothing moves from under it. */
function HeldView({ fingerHigh, children }: { fingerHigh: boolean; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const peek = ref.current as HTMLDivElement;
    peek.showPopover?.();
    // The finger that holds it cannot also scroll it.
    peek.style.scale = String(Math.min(1, (0.9 * innerHeight) / peek.offsetHeight));
  }, []);
  return (
    <div ref={ref} popover="manual" class={cx("secret-peek", fingerHigh && "is-low")}>
      {children}
    </div>
  );
}

/** A finger shows it only while it presses. A mouse, a key or a screen reader turns it over. */
export function Secret(props: { label: string; children: ComponentChildren; class?: string }) {
  const [shown, setShown] = useState(false);
  const held = useRef(false);
  const fingerHigh = useRef(false);
  const touch = useMedia("(pointer: coarse)");
  const release = () => held.current && setShown(false);
  useEffect(() => {
    const hide = () => setShown(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const Icon = shown ? Eye : EyeOff;
  const clickHint = shown ? "Hide" : "Show";
  return (
    <div class={cx("secret", shown && "is-shown", props.class)}>
      <button
        type="button"
        aria-expanded={shown}
        onPointerDown={({ pointerType, clientY }) => {
          fingerHigh.current = clientY < innerHeight / 3;
          held.current = pointerType !== "mouse";
          if (held.current) setShown(true);
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={() => {
          held.current = false;
        }}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => {
          if (!held.current || detail === 0) setShown(!shown);
          held.current = false;
        }}
      >
        <Icon aria-hidden="true" />
        <span class="grow">{props.label}</span>
        <small aria-hidden="true">{touch ? "Hold to see" : clickHint}</small>
      </button>
      {shown &&
        (held.current ? (
          <HeldView fingerHigh={fingerHigh.current}>{props.children}</HeldView>
        ) : (
          <div class="secret-content">{props.children}</div>
        ))}
    </div>
  );
}

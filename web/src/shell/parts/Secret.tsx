import { Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "../device/media";
import { cx } from "../words";

/** A finger shows it only while it presses. A mouse, a key or a screen reader turns it over. */
export function Secret(props: { label: string; children: ComponentChildren; class?: string }) {
  const [shown, setShown] = useState(false);
  const held = useRef(false);
  const touch = useMedia("(pointer: coarse)");
  const release = () => held.current && setShown(false);
  useEffect(() => {
    const hide = () => setShown(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const Icon = shown ? Eye : EyeOff;
  return (
    <div class={cx("secret", shown && "is-shown", shown && held.current && "is-held", props.class)}>
      <button
        type="button"
        aria-expanded={shown}
        onPointerDown={({ pointerType }) => {
          held.current = pointerType !== "mouse";
          if (held.current) setShown(true);
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => {
          if (!held.current || detail === 0) setShown(!shown);
          held.current = false;
        }}
      >
        <Icon aria-hidden="true" />
        <span class="grow">{props.label}</span>
        <small aria-hidden="true">{touch ? "Hold to see" : shown ? "Hide" : "Show"}</small>
      </button>
      {shown && <div class="secret-content">{props.children}</div>}
    </div>
  );
}

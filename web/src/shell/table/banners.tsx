/** Strips under the top bar, for what must not be missed. */

import { type LucideIcon, VenetianMask, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, type Tone } from "../parts/buttons";
import { useSitting } from "./handle";

type Props = {
  icon: LucideIcon;
  tone: Tone;
  text: ComponentChildren;
  children?: ComponentChildren;
};

export function Banner({ icon: Icon, tone, text, children }: Props) {
  return (
    <div class={`banner tone-${tone}`}>
      <Icon aria-hidden="true" />
      <p role="status">{text}</p>
      {children && <div class="row tight">{children}</div>}
    </div>
  );
}

/** A hiccup shorter than this is not worth a banner. */
const HICCUP_MS = 1000;

export function Connection() {
  const { table, room } = useSitting();
  const trouble = !table.online || !!room.outbox.stuck;
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    if (!trouble) return;
    const timer = setTimeout(() => setLasting(true), HICCUP_MS);
    return () => clearTimeout(timer);
  }, [trouble]);
  if (!trouble || !lasting) return null;
  const { size, stuck } = room.outbox;
  const answered = table.online && stuck?.status;
  const queued = size === 1 ? "1 action is" : `${size} actions are`;
  const text = (
    <>
      <b>{answered ? stuck.message : "Offline."}</b> {answered ? "Trying again…" : "Reconnecting…"}{" "}
      {size ? `${queued} waiting to be sent.` : "Nothing is lost."}
    </>
  );
  return <Banner icon={WifiOff} tone="bad" text={text} />;
}

export function StandIn() {
  const { table, room } = useSitting();
  if (!table.standIn) return null;
  const text = (
    <>
      You are acting for <b>{table.seatName(table.me)}</b>.
    </>
  );
  return (
    <Banner icon={VenetianMask} tone="warn" text={text}>
      <Button size="small" onClick={() => room.switchTo(room.ownSeat)}>
        Back to my seat
      </Button>
    </Banner>
  );
}

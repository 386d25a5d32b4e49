/** Strips under the top bar, for what must not be missed. */

import { Copy, VenetianMask, WifiOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { copyText } from "../../device/files";
import { toast } from "../../lib/toasts";
import { typedWords } from "../../net/outbox";
import { cameByTunnel, shutOut } from "../../net/server";
import { Banner } from "../../parts/Banner";
import { Button } from "../../parts/buttons";
import { useSession } from "../../session/session";
import { TunnelBanner } from "../sharing/TunnelBanner";

/** A hiccup shorter than this is not worth a banner. */
const HICCUP_MS = 1000;

/** A browser keeps its queue under the old address, where the page at a new link cannot read it. */
function CopyUnsent() {
  const { connection } = useSession();
  const words = connection.outbox.queue.value
    .filter(({ order, seat }) => (order.as ?? seat) === connection.shownSeat)
    .map(typedWords)
    .filter(Boolean);
  if (!words.length) return null;
  const copy = async () =>
    (await copyText(words.join("\n")))
      ? toast("Copied. Paste it once you are back in.", "good")
      : toast("This browser would not copy it. Select it in the chat and copy it yourself.", "bad");
  return (
    <Button size="small" icon={Copy} onClick={copy}>
      Copy what I typed
    </Button>
  );
}

export function ConnectionBanner() {
  const { table, connection } = useSession();
  const trouble = !table.online || !!connection.outbox.stuck.value;
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    if (!trouble) return;
    const timer = setTimeout(() => setLasting(true), HICCUP_MS);
    return () => clearTimeout(timer);
  }, [trouble]);
  if (!trouble || !lasting) return <TunnelBanner />;
  const size = connection.outbox.queue.value.length;
  const stuck = connection.outbox.stuck.value;
  const answered = table.online && stuck?.status;
  const offline = shutOut.value ? "The server's owner has closed this way in." : "Offline.";
  const queued = size === 1 ? "1 action is" : `${size} actions are`;
  const mayHaveMoved = !answered && cameByTunnel();
  const text = (
    <>
      <b>{answered ? stuck.message : offline}</b> {answered ? "Trying again…" : "Reconnecting…"}{" "}
      {size > 0 && `${queued} waiting to be sent. `}
      {!size && !mayHaveMoved && "Nothing is lost."}
      {mayHaveMoved && "If this lasts, you need the table's new link."}
      {mayHaveMoved && size > 0 && " What is waiting will not follow you there."}
    </>
  );
  return (
    <Banner icon={WifiOff} tone="bad" text={text}>
      {mayHaveMoved && size > 0 && <CopyUnsent />}
    </Banner>
  );
}

export function StandInBanner() {
  const { table, connection } = useSession();
  if (!table.standIn) return null;
  const text = (
    <>
      You are acting for <b>{table.seatName(table.me)}</b>.
    </>
  );
  return (
    <Banner icon={VenetianMask} tone="warn" text={text}>
      <Button size="small" onClick={() => connection.switchTo(connection.ownSeat)}>
        Back to my seat
      </Button>
    </Banner>
  );
}

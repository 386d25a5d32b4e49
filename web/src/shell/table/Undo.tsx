import { Undo2 } from "lucide-preact";
import { Button } from "../parts/buttons";
import { toast } from "../parts/toasts";
import { listed } from "../words";
import { Banner } from "./banners";
import { useDiscreet, useFollowing } from "./following";
import { useSitting } from "./handle";

export function UndoButton() {
  const { snapshot, table, room, order } = useSitting();
  const discreet = useDiscreet();
  const [following] = useFollowing();
  const { undo, undo_request: request } = snapshot;
  // Whoever plays every seat has nobody to ask.
  const alone = following && table.seats.every(({ id }) => room.feeds.has(id));
  const verb = !undo || undo.free || alone ? "Undo" : "Ask to undo";
  const secret = table.lines.some(
    (line) => line.secret && line.text.startsWith(undo?.text.slice(0, -1) ?? ""),
  );
  const text = discreet && secret ? "A secret" : undo?.text;
  const label = undo ? `${verb}: ${text}` : "Undo: nothing to take back";
  const onClick = async () => {
    if (!undo || !(await order({ type: "undo", action: undo.action }))) return;
    if (alone)
      for (const seat of room.feed?.snapshot?.undo_request?.awaited ?? [])
        if (!(await order({ type: "undo_answer", agree: true }, seat))) return;
    if (undo.free || alone) toast(`Taken back: ${text}`);
  };
  return (
    <Button
      class="undo"
      kind="quiet"
      icon={Undo2}
      disabled={!undo || !!request}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <span>Undo {undo && <small>{text}</small>}</span>
    </Button>
  );
}

export function UndoRequest() {
  const { snapshot, table, room, order } = useSitting();
  const request = snapshot.undo_request;
  if (!request) return null;
  const asked = request.seat === table.me;
  const onScreen = request.awaited.some((seat) => seat === table.me);
  const elsewhere = onScreen ? undefined : request.awaited.find((seat) => room.feeds.has(seat));
  const answer = (agree: boolean, seat?: string) => order({ type: "undo_answer", agree }, seat);
  const text = (
    <>
      <b>{asked ? "You ask" : `${table.seatName(request.seat)} asks`} to undo:</b> {request.text}{" "}
      {!onScreen && <small>Up to {listed(request.awaited.map(table.seatName))}.</small>}
    </>
  );
  return (
    <Banner icon={Undo2} tone="warn" text={text}>
      {onScreen || elsewhere ? (
        <>
          <Button size="small" kind="primary" onClick={() => answer(true, elsewhere)}>
            {elsewhere ? `Allow as ${table.seatName(elsewhere)}` : "Allow"}
          </Button>
          <Button size="small" onClick={() => answer(false, elsewhere)}>
            Refuse
          </Button>
        </>
      ) : (
        <>
          {table.isHost && (
            <Button size="small" onClick={() => order({ type: "force_step", step: "undo" })}>
              Undo without waiting
            </Button>
          )}
          {asked && (
            <Button size="small" onClick={() => answer(false)}>
              Never mind
            </Button>
          )}
        </>
      )}
    </Banner>
  );
}

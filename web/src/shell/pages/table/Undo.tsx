import { Redo2, Undo2 } from "lucide-preact";
import { toast } from "../../lib/toasts";
import { listed } from "../../lib/words";
import { Banner } from "../../parts/Banner";
import { Button, IconButton } from "../../parts/buttons";
import { useDiscreet, useFollowing } from "../../session/following";
import { useSession } from "../../session/session";
import { holdsSecret } from "./log/lines";

/** An action's words, unless they are a secret and others can read this screen. */
function useMaskSecret(): (text: string) => string {
  const { table } = useSession();
  // A GM who prepares alone does nothing but secrets, and must know which one Undo takes back.
  const discreet = useDiscreet() && table.seats.length > 1;
  const isSecret = (text: string) =>
    table.lines.some((line) => holdsSecret(line) && line.text.startsWith(text.slice(0, -1)));
  return (text) => (discreet && isSecret(text) ? "A secret" : text);
}

function RedoButton() {
  const { snapshot, sendCommand } = useSession();
  const maskSecret = useMaskSecret();
  const { redo } = snapshot;
  if (!redo) return null;
  const text = maskSecret(redo.text);
  const onClick = async () =>
    (await sendCommand({ type: "redo", action: redo.action })) && toast(`Put back: ${text}`);
  return (
    <IconButton data-meaning={redo.action} icon={Redo2} label={`Redo: ${text}`} onClick={onClick} />
  );
}

export function UndoButton() {
  const { snapshot, table, connection, sendCommand } = useSession();
  const maskSecret = useMaskSecret();
  const [following] = useFollowing();
  const { undo, undo_request: request } = snapshot;
  // Whoever plays every seat has nobody to ask.
  const alone = following && table.seats.every(({ id }) => connection.hasSeat(id));
  const verb = !undo || undo.free || alone ? "Undo" : "Ask to undo";
  const text = undo && maskSecret(undo.text);
  const label = undo ? `${verb}: ${text}` : "Undo: nothing to take back";
  const onClick = async () => {
    if (!undo || !(await sendCommand({ type: "undo", action: undo.action }))) return;
    const asked = connection.feed?.snapshot.value?.undo_request;
    if (alone && asked)
      for (const seat of asked.awaited)
        if (!(await sendCommand({ type: "undo_answer", agree: true, answers: asked.id }, seat)))
          return;
    if (undo.free || alone) toast(`Taken back: ${text}`);
  };
  return (
    <>
      <RedoButton />
      <Button
        class="undo"
        data-meaning={undo?.action}
        kind="quiet"
        icon={Undo2}
        disabled={!undo || !!request}
        aria-label={label}
        title={label}
        onClick={onClick}
      >
        <span>Undo {undo && <small>{text}</small>}</span>
      </Button>
    </>
  );
}

export function UndoRequest() {
  const { snapshot, table, connection, sendCommand } = useSession();
  const maskSecret = useMaskSecret();
  const request = snapshot.undo_request;
  if (!request) return null;
  const answers = request.id;
  const asked = request.seat === table.me;
  const onScreen = request.awaited.some((seat) => seat === table.me);
  const otherSeat = onScreen ? undefined : request.awaited.find((seat) => connection.hasSeat(seat));
  const answer = (agree: boolean, seat?: string) =>
    sendCommand({ type: "undo_answer", agree, answers }, seat);
  const text = (
    <>
      <b>{asked ? "You ask" : `${table.seatName(request.seat)} asks`} to undo:</b>{" "}
      {maskSecret(request.text)}{" "}
      {!onScreen && <small>Up to {listed(request.awaited.map(table.seatName))}.</small>}
    </>
  );
  return (
    <Banner key={request.id} icon={Undo2} tone="warn" text={text}>
      {onScreen || otherSeat ? (
        <>
          <Button size="small" kind="primary" onClick={() => answer(true, otherSeat)}>
            {otherSeat ? `Allow as ${table.seatName(otherSeat)}` : "Allow"}
          </Button>
          <Button size="small" onClick={() => answer(false, otherSeat)}>
            Refuse
          </Button>
        </>
      ) : (
        <>
          {table.isHost && (
            <Button
              size="small"
              onClick={() => sendCommand({ type: "force_step", step: "undo", answers })}
            >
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

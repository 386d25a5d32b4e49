/** Who play is waiting for, and the host's ways of moving on. */

import { BellRing, ChevronRight, Hourglass, SkipForward, Timer } from "lucide-preact";
import type { Table } from "../contract";
import { Button } from "../parts/buttons";
import { Dialog } from "../parts/Dialog";
import { Empty } from "../parts/panels";
import type { WaitView } from "../types.gen";
import { cx, listed } from "../words";
import { useCountdown } from "./context";
import { useSitting } from "./handle";

const HURRY_SECONDS = 5;

function sentence(table: Table, wait: WaitView): string {
  const others = wait.seats.filter((seat) => seat !== table.me).map(table.seatName);
  const me = table.standIn ? table.seatName(table.me) : "you";
  const names = others.length < wait.seats.length ? [me, ...others] : others;
  return `Waiting for ${listed(names) || "the table"} ${wait.what}`;
}

function Clock({ table }: { table: Table }) {
  const left = useCountdown(table.timer);
  if (left === null) return null;
  return (
    <span class={cx("clock num", left <= HURRY_SECONDS && "is-late")} role="timer">
      <Timer aria-hidden="true" />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

export function WaitingLine() {
  const { table } = useSitting();
  const { waiting, me } = table;
  const first = waiting.find((wait) => wait.seats.some((seat) => seat === me)) ?? waiting[0];
  const Icon = table.waitedFor ? BellRing : Hourglass;
  return (
    <div class={cx("waiting", table.waitedFor && "is-mine")} aria-live="polite">
      {first ? (
        <button type="button" aria-haspopup="dialog" onClick={() => table.open("waiting")}>
          <Icon aria-hidden="true" />
          <span class="waiting-text">{sentence(table, first)}</span>
          {waiting.length > 1 && <span class="badge">+{waiting.length - 1}</span>}
          {!table.spectator && <ChevronRight aria-hidden="true" />}
        </button>
      ) : (
        <p class="waiting-text muted">{me ? `Seated as ${table.seatName(me)}` : "Watching"}</p>
      )}
      <Clock table={table} />
    </div>
  );
}

export function WaitingPanel({ onClose }: { onClose: () => void }) {
  const { table, room, order } = useSitting();
  const host = room.hostSeat;
  const go = (seat: string) => {
    onClose();
    room.switchTo(seat);
  };
  const force = (step: string) => {
    onClose();
    order({ type: "force_step", step }, host);
  };
  const reachable = (seat: string) =>
    seat !== table.me &&
    table.seats.some(({ id }) => id === seat) &&
    (host || room.feeds.has(seat));
  return (
    <Dialog title="Who play is waiting for" onClose={onClose}>
      {!table.waiting.length && <Empty title="Nobody is holding up play" />}
      {table.waiting.map((wait) => (
        <div key={wait.id} class="card stack">
          <b>{sentence(table, wait)}</b>
          {(wait.seats.some(reachable) || (host && wait.can_force)) && (
            <div class="row">
              {wait.seats.filter(reachable).map((seat) => (
                <Button key={seat} onClick={() => go(seat)}>
                  {room.feeds.has(seat) ? "Switch to" : "Act for"} {table.seatName(seat)}
                </Button>
              ))}
              {host && wait.can_force && (
                <Button kind="primary" icon={SkipForward} onClick={() => force(wait.id)}>
                  Move on
                </Button>
              )}
            </div>
          )}
        </div>
      ))}
      {!host && <p class="muted">If someone has left, the host can move on or act for them.</p>}
    </Dialog>
  );
}

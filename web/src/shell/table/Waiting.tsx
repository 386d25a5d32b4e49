/** Who play is waiting for, and the host's ways of moving on. */

import {
  BellRing,
  ChevronRight,
  Dices,
  Hourglass,
  type LucideIcon,
  SkipForward,
  Timer,
} from "lucide-preact";
import type { Table } from "../contract";
import { Button } from "../parts/buttons";
import { Dialog } from "../parts/Dialog";
import { Empty } from "../parts/panels";
import type { WaitView } from "../types.gen";
import { cx, listed } from "../words";
import { useCountdown } from "./context";
import { askings } from "./DicePad";
import { type Sitting, useSitting } from "./handle";

const HURRY_SECONDS = 5;

function sentence(table: Table, wait: WaitView): string {
  const others = wait.seats.filter((seat) => seat !== table.me).map(table.seatName);
  const me = table.standIn || table.deviceSeats.length > 1 ? table.seatName(table.me) : "you";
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
        <p class="waiting-text muted">
          {me ? `Seated as ${table.seatName(me)}` : "Watching"}
          {table.deviceSeats.length > 1 && ". Tap another seat to play it."}
        </p>
      )}
      <Clock table={table} />
    </div>
  );
}

type Way = { label: string; icon?: LucideIcon; primary?: boolean; go: () => void };

/** What this device can do about a wait. */
function waysOn(sitting: Sitting, wait: WaitView): Way[] {
  const { table, room, snapshot, order } = sitting;
  const host = room.hostSeat;
  const step = wait.id;
  const ways: Way[] = [];
  const dice = snapshot.dice.find((prompt) => prompt.step === step);
  if (askings(sitting).some(({ prompt }) => prompt.step === step))
    ways.push({ label: "Enter the dice", icon: Dices, go: () => room.showPad(step, true) });
  else if (dice?.can_cancel)
    ways.push({ label: "Cancel the roll", go: () => order({ type: "dice_cancel", step }) });
  for (const seat of dice ? [] : wait.seats) {
    const mine = room.feeds.has(seat);
    const label = `${mine ? "Switch to" : "Act for"} ${table.seatName(seat)}`;
    if (seat !== table.me && (mine || host)) ways.push({ label, go: () => room.switchTo(seat) });
  }
  if (host && wait.can_force) {
    const go = () => order({ type: "force_step", step }, host);
    ways.push({ label: dice ? "Roll on screen" : "Move on", icon: SkipForward, primary: true, go });
  }
  return ways;
}

export function WaitingPanel({ onClose }: { onClose: () => void }) {
  const sitting = useSitting();
  const { table, room } = sitting;
  return (
    <Dialog title="Who play is waiting for" onClose={onClose}>
      {!table.waiting.length && <Empty title="Nobody is holding up play" />}
      {table.waiting.map((wait) => (
        <div key={wait.id} class="card row">
          <b class="wait-sentence">{sentence(table, wait)}</b>
          {waysOn(sitting, wait).map(({ label, icon, primary, go }) => (
            <Button
              key={label}
              icon={icon}
              kind={primary ? "primary" : "plain"}
              onClick={() => {
                onClose();
                go();
              }}
            >
              {label}
            </Button>
          ))}
        </div>
      ))}
      {!room.hostSeat && (
        <p class="muted">If someone has left, the host can move on or act for them.</p>
      )}
    </Dialog>
  );
}

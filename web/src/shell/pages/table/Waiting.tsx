/** Who we are waiting for, and the host's ways of moving on. */

import {
  BellRing,
  ChevronRight,
  Dices,
  Hourglass,
  type LucideIcon,
  SkipForward,
  Timer,
} from "lucide-preact";
import type { Table } from "../../contract";
import { cx, listed } from "../../lib/words";
import { Button } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import { Empty } from "../../parts/panels";
import { Dice } from "../../parts/pieces/Die";
import { useCountdown } from "../../session/context";
import { type TableSession, useSession } from "../../session/session";
import type { WaitView } from "../../types.gen";
import { answerablePrompts } from "./dice/prompts";

const HURRY_SECONDS = 5;
const MAX_IN_LINE = 2;

function sentence(table: Table, wait: WaitView): string {
  const others = wait.seats.filter((seat) => seat !== table.me).map(table.seatName);
  const me = table.standIn || table.deviceSeats.length > 1 ? table.seatName(table.me) : "you";
  const names = others.length < wait.seats.length ? [me, ...others] : others;
  return `Waiting for ${listed(names) || "the table"} ${wait.what}`;
}

/** Every wait that this seat knows of. The table's list is public, so it leaves out secret rolls. */
function waitsOf({ table, snapshot }: TableSession): WaitView[] {
  const secret = snapshot.dice
    .filter((prompt) => prompt.secret)
    .map(({ step, seat }) => ({
      id: step,
      seats: [seat],
      what: "to roll in secret",
      can_force: true,
      so_far: [],
    }));
  return [...secret, ...table.waiting];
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
  const session = useSession();
  const { table } = session;
  const { me } = table;
  const waiting = waitsOf(session);
  const first = waiting.find((wait) => wait.seats.some((seat) => seat === me)) ?? waiting[0];
  // Beside any other wait, dice would seem to be the wrong person's.
  const fallen = first?.so_far.at(-1);
  const Icon = table.waitedFor ? BellRing : Hourglass;
  return (
    <div class={cx("waiting", table.waitedFor && "is-mine")} aria-live="polite">
      {first ? (
        <button type="button" aria-haspopup="dialog" onClick={() => table.open("waiting")}>
          <Icon aria-hidden="true" />
          <span class="waiting-text">{sentence(table, first)}</span>
          {fallen && fallen.faces.length <= MAX_IN_LINE && <Dice roll={fallen} size="small" />}
          {waiting.length > 1 && <span class="badge">{waiting.length - 1}&nbsp;more</span>}
          {!table.spectator && <ChevronRight aria-hidden="true" />}
        </button>
      ) : (
        <p class="waiting-text muted">
          {me ? `You are ${table.seatName(me)}` : `Watching ${table.title}`}
          {table.deviceSeats.length > 1 && ". Tap another seat to play it."}
        </p>
      )}
      <Clock table={table} />
    </div>
  );
}

type Action = { label: string; icon?: LucideIcon; primary?: boolean; run: () => void };

/** What this device can do about a wait. */
function actionsFor(session: TableSession, wait: WaitView): Action[] {
  const { table, connection, snapshot, sendCommand } = session;
  const host = connection.hostSeat;
  const step = wait.id;
  const actions: Action[] = [];
  const dice = snapshot.dice.find((prompt) => prompt.step === step);
  if (answerablePrompts(session).some(({ prompt }) => prompt.step === step))
    actions.push({
      label: "Enter the dice",
      icon: Dices,
      run: () => connection.showPad(step, true),
    });
  else if (dice?.can_cancel)
    actions.push({
      label: "Cancel the roll",
      run: () => sendCommand({ type: "dice_cancel", step }),
    });
  for (const seat of dice ? [] : wait.seats) {
    const mine = connection.hasSeat(seat);
    const label = `${mine ? "Switch to" : "Act for"} ${table.seatName(seat)}`;
    if (seat !== table.me && (mine || host))
      actions.push({ label, run: () => connection.switchTo(seat) });
  }
  if (host && wait.can_force) {
    const answers = step === "undo" ? snapshot.undo_request?.id : undefined;
    const run = () => sendCommand({ type: "force_step", step, answers }, host);
    actions.push({
      label: dice ? "Roll on screen" : "Move on",
      icon: SkipForward,
      primary: true,
      run,
    });
  }
  return actions;
}

export function WaitingPanel({ onClose }: { onClose: () => void }) {
  const session = useSession();
  const { table, connection } = session;
  const waiting = waitsOf(session);
  return (
    <Dialog title="Who we are waiting for" onClose={onClose}>
      {!waiting.length && <Empty title="We are not waiting for anyone" />}
      {waiting.map((wait) => (
        <div key={wait.id} class="card row">
          <b class="wait-sentence">{sentence(table, wait)}</b>
          {wait.so_far.map((roll, index) => (
            <small key={index} class="row tight wait-sentence">
              <Dice roll={roll} size="small" /> {roll.what}
            </small>
          ))}
          {actionsFor(session, wait).map(({ label, icon, primary, run }) => (
            <Button
              key={label}
              icon={icon}
              kind={primary ? "primary" : "plain"}
              onClick={() => {
                onClose();
                run();
              }}
            >
              {label}
            </Button>
          ))}
        </div>
      ))}
      {!connection.hostSeat && (
        <p class="muted">If someone has left, the host can move on or act for them.</p>
      )}
    </Dialog>
  );
}

/** Asks for the faces of real dice. */

import { Delete, Dices } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../../../contract";
import { isTyping } from "../../../device/caret";
import { counted, cx } from "../../../lib/words";
import { Banner } from "../../../parts/Banner";
import { Button, IconButton } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { TextField } from "../../../parts/forms/fields";
import { Dice, Die } from "../../../parts/pieces/Die";
import { useDraft } from "../../../session/drafts";
import { type TableSession, useSession } from "../../../session/session";
import type { DiceCancelCommand, DiceFacesCommand, DicePrompt } from "../../../types.gen";

const MAX_PADS = 20;
const MAX_DRAWN = 24;
const OWN_DOING_MS = 3000;

/** `via` is the seat on this device that answers, when that is not the seat on screen. */
type AnswerablePrompt = { prompt: DicePrompt; via?: string };
type Answer = DiceFacesCommand | DiceCancelCommand;

function request(table: Table, { seat, count, sides, secret }: DicePrompt): string {
  const dice = `${count > 1 ? count : ""}d${sides}`;
  return `${table.seatName(seat)}, roll ${dice}${secret ? " in secret" : ""}`;
}

/** Real dice show their highest face as noughts, and a d100 is often a pair: tens, then units. */
function facesIn(text: string, { sides, count }: DicePrompt): string[] {
  const words = text.split(/[\s,+]+/).filter(Boolean);
  const pair = sides === 100 && count === 1 && /^(\d)0? (\d)$/.exec(words.join(" "));
  if (pair) return [`${Number(pair[1] + pair[2]) || 100}`];
  const noughts = sides === 100 ? /^000?$/ : sides === 10 ? /^0$/ : null;
  return words.map((word) => (noughts?.test(word) ? `${sides}` : word));
}

function faultIn(words: string[], { sides, count }: DicePrompt): string | null {
  const wrong = words.find((word) => !/^\d+$/.test(word) || +word < 1 || +word > sides);
  if (wrong) return `A d${sides} has no ${wrong}. Its faces are 1 to ${sides}.`;
  if (words.length === count) return null;
  return `This roll takes ${counted(count, "die", "dice")}, not ${words.length}.`;
}

function DicePad({ prompt, via, onClose }: AnswerablePrompt & { onClose: () => void }) {
  const { table, connection, sendCommand } = useSession();
  const { step, sides, count } = prompt;
  const [draft, setText, clear] = useDraft(`dice:${step}`);
  const [problem, setProblem] = useState<string | null>(null);
  const [sending, setSending] = useState<Answer>();
  // An answer on its way is the one that counts, so it can no longer be changed, even by a reload.
  const given =
    sending ??
    connection.outbox.queue.value
      .map((each) => each.order.command as Answer)
      .find((command) => command.step === step);
  const sent = !!given;
  const faces = given?.type === "dice_faces" ? given.faces : undefined;
  const text = sent ? (faces?.join(" ") ?? "") : draft;
  const words = facesIn(text, prompt);

  async function send(answer: Answer) {
    setProblem(null);
    setSending(answer);
    clear();
    await sendCommand(answer, via);
    setSending(undefined);
  }

  function enter(typed: string[]) {
    const fault = faultIn(typed, prompt);
    if (fault) setProblem(fault);
    else send({ type: "dice_faces", step, faces: typed.map(Number) });
  }

  function press(face: number) {
    const before = faultIn(words, { ...prompt, count: words.length }) ? [] : words;
    const kept = [...before, `${face}`].slice(-count);
    setText(kept.join(" "));
    setProblem(null);
    if (kept.length === count) enter(kept);
  }

  const own = prompt.seat === table.me && !table.standIn;
  const waitingWords = faces
    ? "These dice count. They go as soon as you are back online."
    : "This goes as soon as you are back online.";
  const footer = (
    <>
      {prompt.can_cancel && (
        <Button kind="quiet" disabled={sent} onClick={() => send({ type: "dice_cancel", step })}>
          Cancel the roll
        </Button>
      )}
      <Button icon={Dices} disabled={sent} onClick={() => send({ type: "dice_faces", step })}>
        {own ? "Roll for me" : "Roll on screen"}
      </Button>
    </>
  );
  return (
    <Dialog title={request(table, prompt)} footer={footer} onClose={onClose}>
      <div class="pad-tray">
        <p>{prompt.what}</p>
        <span class="dice">
          {Array.from({ length: Math.min(count, MAX_DRAWN) }, (_, index) => (
            <Die
              key={index}
              sides={sides}
              face={+words[index] >= 1 && +words[index] <= sides ? +words[index] : undefined}
              size={count > 5 ? undefined : "large"}
            />
          ))}
          {count > 1 && words.length > 0 && (
            <IconButton
              icon={Delete}
              label="Take back the last die"
              data-repeatable
              disabled={sent}
              onClick={() => setText(words.slice(0, -1).join(" "))}
            />
          )}
        </span>
        {prompt.so_far.map((roll, index) => (
          <small key={index} class="row tight">
            <Dice roll={roll} size="small" /> {roll.what}
          </small>
        ))}
      </div>
      {sides <= MAX_PADS && (
        <div
          class={cx("pad", sides === 6 && "is-pips", sides % 5 === 0 && "is-fives")}
          data-repeatable={(words.length > 0 && words.length < count) || undefined}
        >
          {Array.from({ length: sides }, (_, index) => (
            <Button
              key={index}
              disabled={sent}
              aria-label={`${index + 1}`}
              onClick={() => press(index + 1)}
            >
              {sides === 6 ? <Die sides={6} face={index + 1} /> : index + 1}
            </Button>
          ))}
        </div>
      )}
      <form
        class="inline-form"
        onSubmit={(event) => {
          event.preventDefault();
          enter(words);
        }}
      >
        <TextField
          label={count > 1 ? "Type the faces" : "Type the face"}
          hideLabel
          placeholder={count > 1 ? "Type the faces, with spaces" : "Type the face"}
          inputMode={count > 1 ? "text" : "numeric"}
          autofocus={sides > MAX_PADS || matchMedia("(pointer: fine)").matches}
          value={text}
          onValue={setText}
          error={problem}
          readOnly={sent}
          hint={sent && (!table.online || !!connection.outbox.stuck.value) && waitingWords}
        />
        <Button type="submit" kind="primary" disabled={sent}>
          Enter
        </Button>
      </form>
    </Dialog>
  );
}

/** What the seat on screen may answer, and what this device may that is no secret from that seat. */
export function answerablePrompts({
  connection,
  snapshot,
  table,
}: TableSession): AnswerablePrompt[] {
  const asked = new Map<string, AnswerablePrompt>();
  for (const [via, feed] of connection.feeds.value)
    for (const prompt of feed.snapshot.value?.dice ?? [])
      if (!prompt.secret && (prompt.seat === via || (feed.isHost && !asked.has(prompt.step)))) {
        const so_far = table.waiting.find((wait) => wait.id === prompt.step)?.so_far ?? [];
        asked.set(prompt.step, { prompt: { ...prompt, so_far }, via });
      }
  for (const prompt of snapshot.dice)
    if (prompt.seat === table.me || (table.isHost && !asked.has(prompt.step)))
      asked.set(prompt.step, { prompt });
  return [...asked.values()];
}

export function RealDice() {
  const session = useSession();
  const { connection, table } = session;
  const all = answerablePrompts(session);
  // Others may be looking at a shared device, so a secret roll comes up only for its own seat.
  const own = all.filter(
    ({ prompt }) => prompt.seat === table.me || (connection.hasSeat(prompt.seat) && !prompt.secret),
  );
  // The pad opens by itself for this device's own dice, unless that would interrupt typing.
  const welcome = useMemo(
    () => !isTyping() || Date.now() - connection.lastSent < OWN_DOING_MS,
    [own[0]?.prompt.step],
  );
  const open = all.find(
    (each) => connection.pads.value[each.prompt.step] ?? (each === own[0] && welcome),
  );
  if (open)
    return (
      <DicePad
        key={open.prompt.step}
        {...open}
        onClose={() => connection.showPad(open.prompt.step, false)}
      />
    );
  return (
    <>
      {own.map(({ prompt }) => (
        <Banner
          key={prompt.step}
          icon={Dices}
          tone="warn"
          text={request(table, prompt) + (prompt.secret ? "" : `: ${prompt.what}`)}
        >
          <Button size="small" onClick={() => connection.showPad(prompt.step, true)}>
            Enter the dice
          </Button>
        </Banner>
      ))}
    </>
  );
}

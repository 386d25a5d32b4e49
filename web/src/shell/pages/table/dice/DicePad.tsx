/** Asks for the faces of real dice. */

import { Delete, Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { cx } from "../../../lib/words";
import { Button, IconButton } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { TextField } from "../../../parts/forms/fields";
import { Dice, Die } from "../../../parts/pieces/Die";
import { useDraft } from "../../../session/drafts";
import { useSession } from "../../../session/session";
import type { DiceCancelCommand, DiceFacesCommand } from "../../../types.gen";
import { facesIn, faultIn, isFace } from "./faces";
import { type AnswerablePrompt, requestText } from "./prompts";

const MAX_FACE_BUTTONS = 20;
const MAX_DRAWN = 24;
type Answer = DiceFacesCommand | DiceCancelCommand;

export function DicePad({ prompt, via, onClose }: AnswerablePrompt & { onClose: () => void }) {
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
    const before = words.every((word) => isFace(word, sides)) ? words : [];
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
    <Dialog title={prompt.heading || requestText(table, prompt)} footer={footer} onClose={onClose}>
      <div class="pad-tray">
        <p>{prompt.what}</p>
        <span class="dice">
          {Array.from({ length: Math.min(count, MAX_DRAWN) }, (_, index) => (
            <Die
              key={index}
              sides={sides}
              face={isFace(words[index] ?? "", sides) ? Number(words[index]) : undefined}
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
      {sides <= MAX_FACE_BUTTONS && (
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
          label={count > 1 ? "Type the numbers" : "Type the number"}
          hideLabel
          placeholder={count > 1 ? "Type the numbers, with spaces" : "Type the number"}
          inputMode={count > 1 ? "text" : "numeric"}
          autofocus={sides > MAX_FACE_BUTTONS || matchMedia("(pointer: fine)").matches}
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

import { Dices, EyeOff, SendHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { SayCommandBounds } from "../../../constants.gen";
import { IconButton } from "../../../parts/buttons";
import { TextField } from "../../../parts/forms/fields";
import { RefusedDrafts } from "../../../parts/forms/marks";
import { Die } from "../../../parts/pieces/Die";
import { useSession } from "../../../session/session";
import { useForm } from "../../../session/useForm";
import { ChatPreview } from "./ChatPreview";
import { ALOUD, commandFor, type Hearers, isRoll, readLine } from "./chatLine";
import { Queued } from "./Queued";
import { To, useHearers } from "./To";

const TRAY = [4, 6, 8, 10, 12, 20, 100];

export function Chat() {
  const { table, snapshot, sendCommand } = useSession();
  const { silence } = snapshot.table;
  const [chosen, choose] = useHearers();
  const [trayOpen, setTrayOpen] = useState(false);
  const others = table.seats.filter(({ id }) => id !== table.me);
  const form = useForm("chat", "", {
    atOnce: true,
    // The choice may have changed since, and a secret must not be sent again to other people.
    onReturn: (refused, typed) => {
      const { secret, to } = refused as Partial<Hearers>;
      const { hearers, objection } = readLine(typed, ALOUD, others);
      const saysSoItself = hearers.secret || hearers.to || objection;
      if ((secret || to) && !saysSoItself) choose({ secret: !!secret, to });
    },
  });
  const { value: text, problem } = form;
  const line = readLine(text, chosen, others);

  function onSubmit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    if (line.objection) form.setProblem(line.objection);
    else form.send(commandFor(line));
  }

  // The tray's rolls go to whoever the box says, like anything typed in it.
  const rollOne = (sides: number) =>
    line.objection
      ? form.setProblem(line.objection)
      : sendCommand({ type: "roll", expression: `d${sides}`, ...line.hearers });
  const rewrite = (words: string) => form.set(text.trimEnd().slice(0, -line.words.length) + words);
  let placeholder = chosen.to ? "Whisper" : "Chat, or /r 2d6";
  if (silence) placeholder = "Chat is paused";
  return (
    <form class="chat" onSubmit={onSubmit}>
      <Queued />
      {(problem || silence) && (
        <small class={problem ? "field-error" : undefined} role={problem ? "alert" : "status"}>
          {problem ?? silence}
        </small>
      )}
      <RefusedDrafts drafts={form.waiting} />
      <ChatPreview line={line} refused={!!problem} onRewrite={rewrite} />
      <To chosen={chosen} actual={line.objection ? undefined : line.hearers} onChange={choose} />
      {trayOpen && (
        <div class="chat-tray">
          {TRAY.map((sides) => (
            <button
              key={sides}
              type="button"
              aria-label={`Roll d${sides}`}
              onClick={() => rollOne(sides)}
            >
              <Die sides={sides} face={`d${sides}`} />
            </button>
          ))}
        </div>
      )}
      <div class="chat-row">
        <IconButton
          icon={Dices}
          label="Dice tray"
          aria-expanded={trayOpen}
          onClick={() => setTrayOpen(!trayOpen)}
        />
        <IconButton
          icon={EyeOff}
          label="Keep it secret"
          aria-pressed={chosen.secret || !!chosen.to}
          // A whisper is secret already, and this would send it to the host instead.
          disabled={!!chosen.to}
          onClick={() => choose({ secret: !chosen.secret })}
        />
        <TextField
          label="Chat"
          hideLabel
          class="grow"
          placeholder={placeholder}
          enterkeyhint="send"
          {...SayCommandBounds.text}
          value={text}
          onValue={form.set}
        />
        <IconButton
          icon={SendHorizontal}
          label="Send"
          type="submit"
          disabled={!!silence && !isRoll(text)}
        />
      </div>
    </form>
  );
}

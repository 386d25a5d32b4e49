import { Dices, EyeOff, SendHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { SayCommandBounds } from "../../../constants.gen";
import { IconButton } from "../../../parts/buttons";
import { TextField } from "../../../parts/forms/fields";
import { RefusedDrafts, SeenBy } from "../../../parts/forms/marks";
import { Die } from "../../../parts/pieces/Die";
import { useStored } from "../../../session/drafts";
import { useSession } from "../../../session/session";
import { useForm } from "../../../session/useForm";
import { ChatPreview } from "./ChatPreview";
import { asksForSecrecy, commandFor, isRoll, objectionTo } from "./chatLine";
import { Queued } from "./Queued";

const TRAY = [4, 6, 8, 10, 12, 20, 100];

export function Chat() {
  const { table, snapshot, sendCommand } = useSession();
  const { silence } = snapshot.table;
  const [secret, setSecret] = useStored("chat-secret", false);
  const [trayOpen, setTrayOpen] = useState(false);
  const form = useForm("chat", "", {
    atOnce: true,
    // The switch may have been turned off since, and a secret must not be sent again aloud.
    onReturn: (refused, line) => refused.secret && !asksForSecrecy(line) && setSecret(true),
  });
  const { value: text, problem } = form;
  const objection = objectionTo(text, secret);

  function onSubmit(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    if (objection) form.setProblem(objection);
    else form.send(commandFor(text.trim(), secret));
  }

  const secretAudience = table.isHost ? "you" : "you and the host";
  return (
    <form class="chat" onSubmit={onSubmit}>
      <Queued />
      {(problem || silence) && (
        <small class={problem ? "field-error" : undefined} role={problem ? "alert" : "status"}>
          {problem ?? silence}
        </small>
      )}
      <RefusedDrafts drafts={form.waiting} />
      <ChatPreview text={text} secret={secret} refused={!!problem} onRewrite={form.set} />
      {(text || secret || trayOpen) && !objection && (
        <SeenBy who={secret || asksForSecrecy(text) ? secretAudience : "everyone"} />
      )}
      {trayOpen && (
        <div class="chat-tray">
          {TRAY.map((sides) => (
            <button
              key={sides}
              type="button"
              aria-label={`Roll d${sides}`}
              onClick={() => sendCommand({ type: "roll", expression: `d${sides}`, secret })}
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
          aria-pressed={secret}
          onClick={() => setSecret(!secret)}
        />
        <TextField
          label="Chat"
          hideLabel
          class="grow"
          placeholder={silence ? "Chat is paused" : "Chat, or /r 2d6"}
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

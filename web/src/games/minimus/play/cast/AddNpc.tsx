import {
  Button,
  Choices,
  Dialog,
  OfferButton,
  PictureField,
  SeenBy,
  TextField,
  useForm,
  usePreview,
} from "@shell";
import { EyeOff, Plus, Waypoints } from "lucide-preact";
import { useState } from "preact/hooks";
import { AddNpcCommandBounds } from "../../constants.gen";
import { UnknownItems } from "../../parts/UnknownItems";
import { useMinimus } from "../../table";
import type { ItemKind, NpcPreview, ReadyNpc } from "../../types.gen";

/** Adds an NPC in one line, from the map, or with one tap from the card in play. */
export default function AddNpc() {
  const { table, view } = useMinimus();
  const planned = view.desk.gm?.ready_npcs ?? [];
  return (
    <div class="stack tight">
      {planned.length > 0 && (
        <div class="row tight">
          {planned.map((each) => (
            <Planned key={each.line} {...each} />
          ))}
        </div>
      )}
      <NpcForm />
      <OfferButton offer={table.offer("bring_on")} kind="quiet" size="small" icon={Waypoints} />
    </div>
  );
}

/** The name could be someone on the map, and the table cannot tell. */
const isInDoubt = ({ people, person }: NpcPreview) => people.length > 0 && !person;

/** An NPC of the card in play, until it is on. A line that leaves a doubt opens the form. */
function Planned({ line, label }: ReadyNpc) {
  const { table } = useMinimus();
  const [asking, setAsking] = useState(false);
  const { data, error } = usePreview(table, { type: "add_npc", line } as const);
  // Until the line has been read, a tap could not tell whether to ask.
  const isRead = Boolean(data || error);
  const action = `Bring on ${label}`;
  const isUnderstood =
    data && !data.why_not && !isInDoubt(data) && data.questions.every(({ like }) => like);
  return (
    <>
      <Button
        size="small"
        icon={data?.hidden ? EyeOff : Plus}
        title={data?.meaning}
        aria-label={action}
        disabled={table.busy || !isRead}
        onClick={() => (isUnderstood ? table.send({ type: "add_npc", line }) : setAsking(true))}
      >
        {label}
      </Button>
      {asking && (
        <Dialog title={action} onClose={() => setAsking(false)}>
          <NpcForm planned={line} onDone={() => setAsking(false)} />
        </Dialog>
      )}
    </>
  );
}

function NpcForm({ planned = "", onDone }: { planned?: string; onDone?: () => void }) {
  const { table } = useMinimus();
  const form = useForm(`add-npc${planned}`, {
    line: planned,
    kinds: [] as ItemKind[],
    picture: "",
  });
  const { line, kinds, picture } = form.value;
  // An answer is about the line that it was given for.
  const [answer, setAnswer] = useState<{ line: string; person: string }>();
  const person = answer?.line === line ? answer.person : undefined;
  const { data, error } = usePreview(
    table,
    line.trim() ? ({ type: "add_npc", line, kinds, person } as const) : null,
  );
  const add = async (event: Event, hidden = false) => {
    event.preventDefault();
    if (await form.send({ type: "add_npc", line, hidden, kinds, picture, person })) onDone?.();
  };
  return (
    <form class="stack tight" onSubmit={add}>
      <TextField
        label="Add an NPC"
        hideLabel
        placeholder="Add one: a name will do"
        {...AddNpcCommandBounds.line}
        value={line}
        onValue={(typed) => form.set({ ...form.value, line: typed })}
        error={error ?? form.problem}
        hint={(data?.why_not || data?.meaning) ?? "Or: 2x Guard +2, Defense 3, spear, mail, Tough!"}
      />
      {!!data?.people.length && (
        <Choices
          class="desk-several"
          label="Who is this?"
          options={[...data.people, { value: "", label: "Someone else" }]}
          value={person ?? (data.person || undefined)}
          onChange={(chosen) => setAnswer({ line, person: String(chosen) })}
        />
      )}
      <UnknownItems
        questions={data?.questions}
        kinds={kinds}
        onKinds={(answers) => form.set({ ...form.value, kinds: answers })}
      />
      {line.trim() && (
        <PictureField
          label="Portrait"
          portrait
          value={picture}
          onChange={(chosen) => form.set({ ...form.value, picture: chosen })}
        />
      )}
      {line.trim() && (
        <div class="row tight">
          <Button type="submit" kind="primary" size="small">
            Add
          </Button>
          <Button type="submit" size="small" icon={EyeOff} onClick={(event) => add(event, true)}>
            Add hidden
          </Button>
          {data && <SeenBy who={data.hidden ? "you" : "everyone"} />}
        </div>
      )}
    </form>
  );
}

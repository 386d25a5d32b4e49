import { Button, Choices, Delete, Dialog, PictureField, Select, TextField, Toggle } from "@shell";
import { Skull } from "lucide-preact";
import { useState } from "preact/hooks";
import { AddPersonCommandBounds, TIES } from "../../../constants.gen";
import { labelled, TIE_NAMES } from "../../../parts/words";
import { useDesk } from "../../../table";
import type { ChangeMapCommand, Command, PersonView, SceneCardView } from "../../../types.gen";
import { useCloseAfter, useEdits } from "../../forms/edits";
import { Audience, Form } from "../../forms/fields";
import { personOptions } from "../../forms/options";
import { UnsavedNotice } from "../../forms/SavedText";

type Closing = { onClose: () => void };
type Change = ChangeMapCommand["changes"][number];

export const LEFT_OVER = "You typed this earlier, and did not save it.";
const UNTIL_REVEALED = "you reveal them";

function useNameFields(person?: PersonView) {
  const saved = { name: person?.name ?? "", about: person?.about ?? "" };
  const naming = useEdits(`desk:naming:${person?.id ?? "new"}`, saved, { isNew: !person });
  const [leftOver] = useState(naming.unsaved);
  const { shown, set } = naming;
  const fields = (
    <>
      {leftOver && naming.unsaved && (
        <UnsavedNotice discard={naming.discard}>{LEFT_OVER}</UnsavedNotice>
      )}
      <TextField
        label="Name"
        autofocus
        required
        {...AddPersonCommandBounds.name}
        value={shown.name}
        onValue={(name) => set({ name })}
      />
      <TextField
        label="Who they are"
        hint="Everyone who can see this person reads this line."
        {...AddPersonCommandBounds.about}
        value={shown.about}
        onValue={(about) => set({ about })}
      />
    </>
  );
  return { ...shown, edits: naming.edits, fields, send: naming.send };
}

/** The cards' changes to the map that cannot be made without this person, in words. */
function plannedFor({ id, goals = [] }: PersonView, cards: SceneCardView[]): string[] {
  const needs = (change: Change) =>
    ("person" in change && change.person === id) ||
    ("link" in change && (change.link.source === id || change.link.target === id)) ||
    ("aim" in change && goals.some((goal) => goal.id === change.aim));
  return cards.flatMap(({ text, changes, ending_changes }) => {
    const planned = [text, ...(text.endings ?? [])].flatMap((part) => part.changes ?? []);
    return [...changes, ...ending_changes.flat()]
      .filter((_, index) => needs(planned[index]))
      .map((words) => `“${text.title}”: ${words}`);
  });
}

export function AddPerson({ beside, onClose }: Closing & { beside?: string }) {
  const { desk } = useDesk();
  const { name, about, fields, send } = useNameFields();
  const { people } = desk.map;
  const [hidden, setHidden] = useState(!!desk.gm);
  const [picture, setPicture] = useState("");
  const [antagonist, setAntagonist] = useState(false);
  const own = people.find((each) => each.mine && each.character);
  const [tiedTo, setTiedTo] = useState(beside ?? own?.id ?? "");
  const [tie, setTie] = useState<(typeof TIES)[number]>("association");
  const submit = async () => {
    const command = { name, about, picture, hidden, antagonist, tied_to: tiedTo, tie };
    if (await send({ type: "add_person", ...command })) onClose();
  };
  return (
    <Dialog title="Add a person" onClose={onClose}>
      <Form submit={submit}>
        {fields}
        <PictureField label="Portrait" portrait value={picture} onChange={setPicture} />
        {people.length > 0 && (
          <Select
            label="Tied to"
            options={[{ value: "", label: "Nobody yet" }, ...personOptions(people)]}
            value={tiedTo}
            onChange={setTiedTo}
          />
        )}
        {tiedTo && (
          <Choices label="By" options={labelled(TIES, TIE_NAMES)} value={tie} onChange={setTie} />
        )}
        {desk.gm && (
          <Toggle
            label="Hidden"
            hint="Only you see them, and their links, until you reveal them."
            checked={hidden}
            onChange={setHidden}
          />
        )}
        {desk.gm && !people.some((each) => each.antagonist) && (
          <Toggle
            label="The antagonist"
            hint="They take the centre of your map. The players are not told."
            checked={antagonist}
            onChange={setAntagonist}
          />
        )}
        <div class="row">
          <Audience secret={hidden} until={UNTIL_REVEALED} />
          <Button kind="primary" type="submit" disabled={!name.trim()}>
            Add to the map
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function EditPerson({ person, onClose }: Closing & { person: PersonView }) {
  const { table, desk } = useDesk();
  const { name, edits, fields, send: rename } = useNameFields(person);
  const closeAfter = useCloseAfter(onClose);
  const send = (command: Command) => closeAfter(table.send(command));
  const save = () => closeAfter(rename({ type: "edit_person", person: person.id, ...edits }));
  const planned = plannedFor(person, desk.gm?.cards ?? []);
  const lost = planned.length ? ` Your cards lose these changes. ${planned.join(" ")}` : "";
  const fate = { do: "fate" as const, person: person.id, dead: !person.dead };
  return (
    <Dialog title={person.name} onClose={onClose}>
      <div class="stack loose">
        <Form submit={save}>
          {fields}
          <div class="row">
            <Audience secret={person.hidden} until={UNTIL_REVEALED} />
            <Button kind="primary" type="submit" disabled={!name.trim()}>
              Save
            </Button>
          </div>
        </Form>
        {desk.gm && <Merge person={person} send={send} />}
        <div class="row">
          {desk.gm && person.antagonist && (
            <Button onClick={() => send({ type: "set_antagonist" })}>Not the antagonist</Button>
          )}
          {desk.gm && !person.antagonist && (
            <Button onClick={() => send({ type: "set_antagonist", person: person.id })}>
              Make the antagonist, in secret
            </Button>
          )}
          {desk.gm && (
            <Button icon={Skull} onClick={() => send({ type: "change_map", changes: [fate] })}>
              {person.dead ? "Alive after all" : "Mark dead"}
              {!person.hidden && ", for all to see"}
            </Button>
          )}
          {person.removable && (
            <Delete
              label={person.hidden ? "Take off the map" : "Take off everyone’s map"}
              question={`Take ${person.name} off the map, with all their links?${lost}`}
              run={() => send({ type: "remove_person", person: person.id })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Merge({ person, send }: { person: PersonView; send: (command: Command) => unknown }) {
  const { people } = useDesk().desk.map;
  const [into, setInto] = useState<string>();
  const [showPortrait, setShowPortrait] = useState(false);
  const other = people.find(({ id }) => id === into);
  const pair = other ? [person, other] : [];
  const giver = pair.find(({ hidden, picture }) => hidden && picture);
  const taker = pair.find(({ hidden, picture }) => !hidden && !picture);
  function choose(id: string) {
    setInto(id);
    setShowPortrait(false);
  }
  const merge = (into: string) =>
    send({ type: "merge_people", person: person.id, into, show_portrait: showPortrait });
  return (
    <div class="row desk-fields">
      <Select
        class="desk-break"
        label="They are really the same person as"
        options={personOptions(people.filter(({ id }) => id !== person.id))}
        value={into}
        onChange={choose}
      />
      {giver && taker && (
        <div class="desk-break">
          <Toggle
            label={`Give ${taker.name} the portrait of ${giver.name}`}
            hint="Everyone will see the portrait. Otherwise it is not kept."
            checked={showPortrait}
            onChange={setShowPortrait}
          />
        </div>
      )}
      {other && !showPortrait && <Audience secret={person.hidden || other.hidden} />}
      <Button disabled={!into} onClick={() => into && merge(into)}>
        Merge
      </Button>
    </div>
  );
}

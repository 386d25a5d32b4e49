import { Button, Choices, Delete, Dialog, Select, TextField, Toggle, useDraft } from "@shell";
import { Skull } from "lucide-preact";
import { useState } from "preact/hooks";
import { LINE, NAME, useDesk } from "../../table";
import type { MapGoalView, PersonView } from "../../types.gen";
import { Form, Several } from "../fields";
import { KINDS } from "./pieces";

type Closing = { onClose: () => void };
const TIES = ["blood", "romance", "association"] as const;

export const asOptions = (people: PersonView[]) =>
  people.map(({ id, name, hidden }) => ({ value: id, label: hidden ? `${name} (hidden)` : name }));

export function goalOptions(people: PersonView[]) {
  return people
    .filter((each) => each.character && !each.dead)
    .flatMap(({ name, goals = [] }) =>
      goals.map(({ id, text }) => ({ value: id, label: `${name}: ${text}` })),
    );
}

function useNaming(key: string, person?: PersonView) {
  const [name, setName, clearName] = useDraft(`desk:name:${key}`, person?.name);
  const [about, setAbout, clearAbout] = useDraft(`desk:about:${key}`, person?.about);
  const fields = (
    <>
      <TextField label="Name" autofocus required maxLength={NAME} value={name} onValue={setName} />
      <TextField
        label="Who they are"
        hint="Everyone who can see this person reads this line."
        maxLength={LINE}
        value={about}
        onValue={setAbout}
      />
    </>
  );
  const clear = () => {
    clearName();
    clearAbout();
  };
  return { name, about, fields, clear };
}

export function AddPerson({ beside, onClose }: Closing & { beside?: string }) {
  const { table, desk } = useDesk();
  const { name, about, fields, clear } = useNaming("new");
  const { people } = desk.map;
  const [hidden, setHidden] = useState(!!desk.gm);
  const [antagonist, setAntagonist] = useState(false);
  const own = people.find((each) => each.mine && each.character);
  const [tiedTo, setTiedTo] = useState(beside ?? own?.id ?? "");
  const [tie, setTie] = useState<(typeof TIES)[number]>("association");
  const submit = async () => {
    const command = { name, about, hidden, antagonist, tied_to: tiedTo, tie };
    if (!(await table.send({ type: "add_person", ...command }))) return;
    clear();
    onClose();
  };
  return (
    <Dialog title="Add a person" onClose={onClose}>
      <Form submit={submit}>
        {fields}
        {people.length > 0 && (
          <Select
            label="Tied to"
            options={[{ value: "", label: "Nobody yet" }, ...asOptions(people)]}
            value={tiedTo}
            onChange={setTiedTo}
          />
        )}
        {tiedTo && (
          <Choices
            label="By"
            options={TIES.map((value) => ({ value, label: KINDS[value] }))}
            value={tie}
            onChange={setTie}
          />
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
        <Button kind="primary" type="submit" disabled={!name.trim()}>
          Add to the map
        </Button>
      </Form>
    </Dialog>
  );
}

export function EditPerson({ person, onClose }: Closing & { person: PersonView }) {
  const { table, desk } = useDesk();
  const { name, about, fields, clear } = useNaming(person.id, person);
  const [into, setInto] = useState<string>();
  const send = async (command: Parameters<typeof table.send>[0]) => {
    if (!(await table.send(command))) return;
    clear();
    onClose();
  };
  const fate = { do: "fate" as const, person: person.id, dead: !person.dead };
  return (
    <Dialog title={person.name} onClose={onClose}>
      <div class="stack loose">
        <Form submit={() => send({ type: "edit_person", person: person.id, name, about })}>
          {fields}
          <Button kind="primary" type="submit" disabled={!name.trim()}>
            Save
          </Button>
        </Form>
        {desk.gm && (
          <div class="row desk-fields">
            <Select
              class="grow"
              label="They are really the same person as"
              options={asOptions(desk.map.people.filter(({ id }) => id !== person.id))}
              value={into}
              onChange={setInto}
            />
            <Button
              disabled={!into}
              onClick={() => into && send({ type: "merge_people", person: person.id, into })}
            >
              Merge
            </Button>
          </div>
        )}
        <div class="row">
          {desk.gm && person.antagonist && (
            <Button onClick={() => send({ type: "set_antagonist" })}>Not the antagonist</Button>
          )}
          {desk.gm && !person.antagonist && (
            <Button onClick={() => send({ type: "set_antagonist", person: person.id })}>
              Make the antagonist
            </Button>
          )}
          {desk.gm && (
            <Button icon={Skull} onClick={() => send({ type: "change_map", changes: [fate] })}>
              {person.dead ? "Alive after all" : "Mark dead"}
            </Button>
          )}
          {!person.on_sheet && (
            <Delete
              label="Take off the map"
              question={`Take ${person.name} off the map, with all their links?`}
              run={() => send({ type: "remove_person", person: person.id })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

export function EditAim(props: Closing & { person: PersonView; aim?: MapGoalView }) {
  const { person, aim, onClose } = props;
  const { table, desk } = useDesk();
  const [text, setText, clear] = useDraft(`desk:aim:${aim?.id ?? person.id}`, aim?.text);
  const [opposes, setOpposes] = useState(aim?.opposes ?? []);
  const send = async (command: Parameters<typeof table.send>[0]) => {
    if (!(await table.send(command))) return;
    clear();
    onClose();
  };
  return (
    <Dialog title={`What ${person.name} wants`} onClose={onClose}>
      <Form
        submit={() => send({ type: "write_aim", person: person.id, text, opposes, aim: aim?.id })}
      >
        <TextField label="Goal" autofocus maxLength={LINE} value={text} onValue={setText} />
        <Several
          label="It stands in the way of"
          options={goalOptions(desk.map.people)}
          value={opposes}
          onChange={setOpposes}
        />
        <div class="spread">
          <Button kind="primary" type="submit" disabled={!text.trim()}>
            Save the goal
          </Button>
          {aim && (
            <Button kind="danger" onClick={() => send({ type: "drop_aim", aim: aim.id })}>
              Drop it
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

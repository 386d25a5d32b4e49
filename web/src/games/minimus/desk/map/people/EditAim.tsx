import { Button, Dialog, TextField } from "@shell";
import { useState } from "preact/hooks";
import { WriteAimCommandBounds } from "../../../constants.gen";
import { useDesk } from "../../../table";
import type { MapGoalView, PersonView } from "../../../types.gen";
import { useCloseAfter, useEdits } from "../../forms/edits";
import { Audience, Form, MultiSelect } from "../../forms/fields";
import { goalOptions } from "../../forms/options";
import { UnsavedNotice } from "../../forms/SavedText";
import { LEFT_OVER } from "./PersonDialogs";

type Props = { person: PersonView; aim?: MapGoalView; onClose: () => void };

export function EditAim({ person, aim, onClose }: Props) {
  const { desk } = useDesk();
  const saved = { text: aim?.text ?? "", opposes: aim?.opposes ?? [] };
  const name = `desk:aim:${aim?.id ?? person.id}`;
  const { shown, edits, unsaved, set, discard, send } = useEdits(name, saved, { isNew: !aim });
  const [leftOver] = useState(unsaved);
  const { text, opposes } = shown;
  const closeAfter = useCloseAfter(onClose);
  const save = () =>
    closeAfter(send({ type: "write_aim", person: person.id, aim: aim?.id, ...edits }));
  return (
    <Dialog title={`What ${person.name} wants`} onClose={onClose}>
      <Form submit={save}>
        {leftOver && unsaved && <UnsavedNotice discard={discard}>{LEFT_OVER}</UnsavedNotice>}
        <TextField
          label="Goal"
          autofocus
          {...WriteAimCommandBounds.text}
          value={text}
          onValue={(text) => set({ text })}
        />
        <MultiSelect
          label="It stands in the way of"
          options={goalOptions(desk.map.people)}
          value={opposes}
          onChange={(opposes) => set({ opposes })}
        />
        <Audience
          secret={!aim || aim.secret || person.hidden}
          until="you reveal it"
          only="the goal itself"
        />
        <div class="spread">
          <Button kind="primary" type="submit" disabled={!text.trim()}>
            Save the goal
          </Button>
          {aim && (
            <Button
              kind="danger"
              onClick={() => closeAfter(send({ type: "drop_aim", aim: aim.id }))}
            >
              Drop it
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

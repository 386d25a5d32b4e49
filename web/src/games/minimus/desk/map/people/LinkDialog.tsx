import { Button, Choices, Dialog, listed, Select, TextField } from "@shell";
import { useState } from "preact/hooks";
import { LinkBounds } from "../../../constants.gen";
import { useDesk } from "../../../table";
import type { PersonView } from "../../../types.gen";
import { useCloseAfter } from "../../forms/edits";
import { Audience } from "../../forms/fields";
import { LINK_NAMES, Swatch } from "../board/pieces";
import { type Entered, linkRows, linksBetween } from "./linkRows";

type Props = {
  person: PersonView;
  other?: string;
  /** The layer of the link that was chosen for editing. */
  secret?: boolean;
  onClose: () => void;
};

/** Everything between two people: their tie, and how each feels about the other. */
export function LinkDialog({ person, other: first, secret: layer, onClose }: Props) {
  const { table, desk } = useDesk();
  const [otherId, setOther] = useState(first);
  const [chosenLayer, chooseLayer] = useState(layer);
  const [edits, setEdits] = useState<Record<string, Entered>>({});
  const others = desk.map.people.filter(
    (each) => each.id !== person.id && (person.linkable || each.linkable),
  );
  const other = others.find(({ id }) => id === otherId);
  const between = other ? linksBetween(desk.map, person, other) : [];
  const unseen = [person, other].flatMap((each) => (each?.hidden ? [each.name] : []));
  // The GM starts where no player can see. A link to someone hidden is out of sight as it is.
  const startsSecret = !unseen.length || between.some(({ link }) => link.secret);
  const secret = !!desk.gm && (chosenLayer ?? startsSecret);

  const rows = other ? linkRows(person, other, { links: between, secret, edits }) : [];
  const changes = rows.flatMap(({ change }) => change ?? []);
  const erasing = changes.length > 0 && changes.every((each) => each.do === "erase");
  const edit = (key: string, entered: Entered) => {
    // The form stays on its layer, even if someone is revealed meanwhile.
    chooseLayer(secret);
    setEdits({ ...edits, [key]: entered });
  };
  const closeAfter = useCloseAfter(onClose);
  const save = () => closeAfter(table.send({ type: "change_map", changes }));
  return (
    <Dialog
      title={other ? `${person.name} and ${other.name}` : `Link ${person.name}`}
      onClose={onClose}
      footer={
        other && (
          <>
            <Audience
              secret={secret || unseen.length > 0}
              until={secret ? undefined : `you reveal ${listed(unseen)}`}
            />
            <Button kind="primary" disabled={!changes.length} onClick={save}>
              {erasing ? "Erase" : "Draw"} it {secret ? "in secret" : "on the map"}
            </Button>
          </>
        )
      }
    >
      <div class="stack">
        {!first && (
          <Select
            label="Link to"
            options={others.map(({ id, name }) => ({ value: id, label: name }))}
            value={otherId}
            onChange={setOther}
          />
        )}
        {other && desk.gm && (
          <Choices
            label="Layer"
            hideLabel
            value={secret}
            onChange={chooseLayer}
            options={[
              { value: false, label: "In the open" },
              { value: true, label: "In secret" },
            ]}
          />
        )}
        {rows.map(({ key, label, kinds, otherLayer, entered, locked }) => (
          <div key={key} class="stack tight desk-link-row">
            <Choices<Entered["kind"]>
              label={label}
              disabled={locked}
              value={entered.kind}
              onChange={(kind) => edit(key, { ...entered, kind })}
              options={[
                { value: "", label: "None" },
                ...kinds.map((kind) => ({
                  value: kind,
                  label: (
                    <>
                      <Swatch kind={kind} />
                      {LINK_NAMES[kind]}
                    </>
                  ),
                })),
              ]}
            />
            {locked && <small>That is for their own player to say.</small>}
            {entered.kind && !locked && (
              <TextField
                label={`${label}: why`}
                hideLabel
                placeholder="Why? (optional)"
                {...LinkBounds.reason}
                value={entered.reason}
                onValue={(reason) => edit(key, { ...entered, reason })}
              />
            )}
            {otherLayer && (
              <small>
                {secret ? "In the open" : "In secret"}: {otherLayer.text}
              </small>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

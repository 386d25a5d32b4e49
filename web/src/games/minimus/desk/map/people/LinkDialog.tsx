import { Button, Choices, Dialog, listed, Select, TextField } from "@shell";
import { useState } from "preact/hooks";
import { LINE, useDesk } from "../../../table";
import type { Link, LinkView, PersonView } from "../../../types.gen";
import { useClosing } from "../../forms/edits";
import { Audience } from "../../forms/fields";
import { isTie } from "../board/geometry";
import { KINDS, Swatch } from "../board/pieces";

type Kind = Link["kind"];
type Entered = { kind: Kind | ""; reason: string };
type Props = {
  person: PersonView;
  other?: string;
  /** The layer of the link that was chosen for editing. */
  secret?: boolean;
  onClose: () => void;
};

const TIES: Kind[] = ["blood", "romance", "association"];
const FEELINGS: Kind[] = ["like", "dislike"];

/** Everything between two people: their tie, and how each feels about the other. */
export function LinkDialog({ person, other: first, secret: layer, onClose }: Props) {
  const { table, desk } = useDesk();
  const [otherId, setOther] = useState(first);
  const [chosenLayer, chooseLayer] = useState(layer);
  const [edits, setEdits] = useState<Record<string, Entered>>({});
  const others = desk.map.people.filter(
    (each) => each.id !== person.id && (desk.gm || person.mine || each.mine),
  );
  const other = others.find(({ id }) => id === otherId);
  const between =
    desk.map.bonds.find(({ a, b }) => [a, b].every((id) => id === person.id || id === other?.id))
      ?.links ?? [];
  const unseen = [person, other].flatMap((each) => (each?.hidden ? [each.name] : []));
  // The GM starts where no player can see. A link to someone hidden is out of sight as it is.
  const startsSecret = !unseen.length || between.some(({ link }) => link.secret);
  const secret = !!desk.gm && (chosenLayer ?? startsSecret);

  const row = (source: PersonView, target: PersonView, kinds: Kind[]) => {
    const tie = kinds === TIES;
    const isHere = ({ link }: LinkView) =>
      isTie(link.kind) === tie && (tie || link.source === source.id);
    const old = between.find((each) => isHere(each) && !!each.link.secret === secret)?.link;
    const beneath = between.find((each) => isHere(each) && !!each.link.secret !== secret);
    const was: Entered = { kind: old?.kind ?? "", reason: old?.reason ?? "" };
    const key = [source.id, target.id, tie, secret].join();
    const now = edits[key] ?? was;
    const edited = now.kind !== was.kind || (!!now.kind && now.reason !== was.reason);
    const label = tie ? "Their tie" : `How ${source.name} feels about ${target.name}`;
    const ends = { source: source.id, target: target.id, secret };
    return { key, label, kinds, old, beneath, now, edited, ends, locked: !tie && !source.voiced };
  };
  const rows = other
    ? [row(person, other, TIES), row(person, other, FEELINGS), row(other, person, FEELINGS)]
    : [];
  const changes = rows
    .filter(({ edited }) => edited)
    .map(({ now, old, ends }) =>
      now.kind
        ? { do: "draw" as const, link: { ...ends, kind: now.kind, reason: now.reason } }
        : { do: "erase" as const, link: old as Link },
    );
  const erasing = changes.length > 0 && changes.every((each) => each.do === "erase");
  const edit = (key: string, entered: Entered) => {
    // The form stays on its layer, even if someone is revealed meanwhile.
    chooseLayer(secret);
    setEdits({ ...edits, [key]: entered });
  };
  const closeAfter = useClosing(onClose);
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
        {rows.map(({ key, label, kinds, beneath, now, locked }) => (
          <div key={key} class="stack tight desk-link-row">
            <Choices<Entered["kind"]>
              label={label}
              disabled={locked}
              value={now.kind}
              onChange={(kind) => edit(key, { ...now, kind })}
              options={[
                { value: "", label: "None" },
                ...kinds.map((kind) => ({
                  value: kind,
                  label: (
                    <>
                      <Swatch kind={kind} />
                      {KINDS[kind]}
                    </>
                  ),
                })),
              ]}
            />
            {locked && <small>That is for their own player to say.</small>}
            {now.kind && !locked && (
              <TextField
                label={`${label}: why`}
                hideLabel
                placeholder="Why? (optional)"
                maxLength={LINE}
                value={now.reason}
                onValue={(reason) => edit(key, { ...now, reason })}
              />
            )}
            {beneath && (
              <small>
                {secret ? "In the open" : "In secret"}: {beneath.text}
              </small>
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}

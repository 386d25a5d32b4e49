import { Button, Choices, Dialog, Select, TextField, useStored } from "@shell";
import { useState } from "preact/hooks";
import { LINE, useDesk } from "../../table";
import type { Link, PersonView } from "../../types.gen";
import { isTie } from "./geometry";
import { KINDS, Swatch } from "./pieces";

type Kind = Link["kind"];
type Row = { kind: Kind | ""; reason: string };
type Props = { person: PersonView; other?: string; onClose: () => void };

const TIES: Kind[] = ["blood", "romance", "association"];
const FEELINGS: Kind[] = ["like", "dislike"];

/** Everything between two people: their tie, and how each feels about the other. */
export function LinkDialog({ person, other: first, onClose }: Props) {
  const { table, desk } = useDesk();
  const [otherId, setOther] = useState(first);
  const [secret, setSecret] = useState(false);
  const [edits, setEdits] = useStored<Record<string, Row> | undefined>("desk:links", undefined);
  const others = desk.map.people.filter(
    (each) => each.id !== person.id && (desk.gm || person.mine || each.mine),
  );
  const other = others.find(({ id }) => id === otherId);
  const drawn = desk.map.bonds.flatMap(({ links }) => links.map(({ link }) => link));

  const row = (source: PersonView, target: PersonView, kinds: Kind[], hidden: boolean) => {
    const tie = kinds === TIES;
    const old = drawn.find(
      (link) =>
        isTie(link.kind) === tie &&
        !!link.secret === hidden &&
        ((link.source === source.id && link.target === target.id) ||
          (tie && link.source === target.id && link.target === source.id)),
    );
    const key = [source.id, target.id, tie, hidden].join();
    const now = edits?.[key] ?? { kind: old?.kind ?? "", reason: old?.reason ?? "" };
    const label = tie ? "Their tie" : `How ${source.name} feels about ${target.name}`;
    const ends = { source: source.id, target: target.id, secret: hidden };
    return { key, label, kinds, old, now, ends, locked: !tie && !source.voiced };
  };
  const rowsOf = (hidden: boolean) =>
    other
      ? [
          row(person, other, TIES, hidden),
          row(person, other, FEELINGS, hidden),
          row(other, person, FEELINGS, hidden),
        ]
      : [];
  const changes = [...rowsOf(false), ...rowsOf(true)]
    .filter(({ key, now, old }) => edits?.[key] && (now.kind || old))
    .map(({ now, old, ends }) =>
      now.kind
        ? { do: "draw" as const, link: { ...ends, kind: now.kind, reason: now.reason } }
        : { do: "erase" as const, link: old as Link },
    );
  const save = async () => {
    if (!(await table.send({ type: "change_map", changes }))) return;
    setEdits(undefined);
    onClose();
  };
  return (
    <Dialog
      title={other ? `${person.name} and ${other.name}` : `Link ${person.name}`}
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={!changes.length} onClick={save}>
          Draw it on the map
        </Button>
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
            onChange={setSecret}
            options={[
              { value: false, label: "In the open" },
              { value: true, label: "In secret" },
            ]}
          />
        )}
        {rowsOf(secret).map(({ key, label, kinds, now, locked }) => (
          <div key={key} class="stack tight desk-link-row">
            <Choices<Row["kind"]>
              label={label}
              disabled={locked}
              value={now.kind}
              onChange={(kind) => setEdits({ ...edits, [key]: { ...now, kind } })}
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
                onValue={(reason) => setEdits({ ...edits, [key]: { ...now, reason } })}
              />
            )}
          </div>
        ))}
        {other && (person.hidden || other.hidden) && !secret && (
          <small>The players see these links as soon as they know both people.</small>
        )}
      </div>
    </Dialog>
  );
}

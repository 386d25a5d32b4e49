import { Button, Chip, listed, Select, TextField, Toggle } from "@shell";
import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { FEELINGS, LinkBounds, TIES } from "../../constants.gen";
import { labelled } from "../../parts/words";
import { useDesk } from "../../table";
import type { ChangeMapCommand, Link, MapView } from "../../types.gen";
import { personOptions } from "../forms/options";
import { isComplete } from "./draft";

type Change = ChangeMapCommand["changes"][number];
type Props = {
  label: string;
  value: Change[];
  onChange: (changes: Change[]) => void;
  maxItems: number;
  /** The link in the form. It is part of the card's draft, and is saved with it. */
  link?: Link;
  onLink: (link?: Link) => void;
};

/** The kind of change that is filled in by hand. The others are picked from a list. */
const DRAW = "Draw a link";
const NO_LINK: Link = { kind: "dislike", source: "", target: "" };
const VERBS: Record<Link["kind"], string> = {
  like: "likes",
  dislike: "dislikes",
  blood: "is kin to",
  romance: "is in a romance with",
  association: "is an associate of",
};

/** Describes a change. A card that is still being written has no words from the server yet. */
function describeChange(map: MapView, change: Change): string {
  const name = (id: string) => map.people.find((each) => each.id === id)?.name ?? "someone gone";
  const link = ({ source, kind, target, secret, untold }: Link) =>
    `${name(source)} ${secret && !untold ? "secretly " : ""}${VERBS[kind]} ${name(target)}`;
  switch (change.do) {
    case "draw":
      return link(change.link) + (change.link.reason ? `: ${change.link.reason}` : "");
    case "erase":
      return `Erase: ${link(change.link)}`;
    case "reveal_link":
      return `Reveal: ${link(change.link)}`;
    case "reveal_person":
      return `Reveal ${name(change.person)}`;
    case "reveal_aim": {
      const goals = map.people.flatMap((each) => each.goals ?? []);
      return `Reveal the goal: ${goals.find(({ id }) => id === change.aim)?.text ?? "gone"}`;
    }
    case "fate":
      return `${name(change.person)} ${change.dead === false ? "is alive after all" : "dies"}`;
    case "unmask":
      return "Unmask the antagonist";
  }
}

/** The changes that can be picked, by their kind. */
function changesByKind(map: MapView): Record<string, Change[]> {
  const links = map.bonds.flatMap((each) => each.links);
  const { people } = map;
  return {
    "Reveal something": [
      ...(people.some((each) => each.masked) ? [{ do: "unmask" as const }] : []),
      ...people
        .filter((each) => each.hidden)
        .map(({ id }) => ({ do: "reveal_person" as const, person: id })),
      ...people
        .flatMap((each) => each.goals ?? [])
        .filter((each) => each.secret)
        .map(({ id }) => ({ do: "reveal_aim" as const, aim: id })),
      ...links
        .filter(({ link }) => link.secret)
        .map(({ link }) => ({ do: "reveal_link" as const, link })),
    ],
    "Erase a link": links.map(({ link }) => ({ do: "erase", link })),
    "A death, or a return": people
      .filter((each) => !each.character)
      .map(({ id, dead }) => ({ do: "fate", person: id, dead: !dead })),
  };
}

/** The changes that a card or one of its outcomes will make to the map. */
export function PlannedChanges({ label, value, onChange, maxItems, link, onLink }: Props) {
  const { map } = useDesk().desk;
  const [kind, setKind] = useState<string | null>(link ? DRAW : null);
  const chooseKind = (next: string | null) => {
    setKind(next);
    onLink(undefined);
  };
  const choices = changesByKind(map);
  const add = (change: Change) => {
    onChange([...value, change]);
    chooseKind(null);
  };
  return (
    <fieldset class="stack tight">
      <legend class="sr-only">{label}</legend>
      <div class="row tight desk-several">
        {value.map((change, index) => (
          <Chip key={index} tone="accent" onRemove={() => onChange(value.toSpliced(index, 1))}>
            {describeChange(map, change)}
          </Chip>
        ))}
        {kind === null && value.length < maxItems && map.people.length > 0 && (
          <Button size="small" kind="quiet" icon={Plus} onClick={() => chooseKind(DRAW)}>
            Change the map
          </Button>
        )}
      </div>
      {kind !== null && (
        <div class="stack tight desk-inset">
          <Select
            label="Kind of change"
            value={kind}
            onChange={chooseKind}
            options={[
              { value: DRAW, label: DRAW },
              ...Object.entries(choices).map(([name, changes]) => ({
                value: name,
                label: name,
                disabled: !changes.length,
              })),
            ]}
          />
          {kind !== DRAW ? (
            <Select
              label="Which"
              value={null}
              options={choices[kind].map((each, value) => ({
                value,
                label: describeChange(map, each),
              }))}
              onChange={(index) => add(choices[kind][index])}
            />
          ) : (
            <NewLink
              map={map}
              link={link ?? NO_LINK}
              onLink={onLink}
              add={(link) => add({ do: "draw", link })}
            />
          )}
          <Button size="small" kind="quiet" onClick={() => chooseKind(null)}>
            Never mind
          </Button>
        </div>
      )}
    </fieldset>
  );
}

type LinkProps = { map: MapView; link: Link; onLink: Props["onLink"]; add: (link: Link) => void };

function NewLink({ map, link, onLink, add }: LinkProps) {
  // In the shape that the table stores, so that a draft can tell when it has been saved.
  const set = (part: Partial<Link>) => {
    const { kind, source, target, reason, secret } = { ...link, ...part };
    onLink({ kind, source, target, reason: reason || undefined, secret: secret || undefined });
  };
  const people = personOptions(map.people);
  const kinds = labelled([...FEELINGS, ...TIES], VERBS);
  const unseen = map.people
    .filter(({ id, hidden }) => hidden && (id === link.source || id === link.target))
    .map(({ name }) => name);
  const masked = map.people.some(
    ({ id, masked }) => masked && (id === link.source || id === link.target),
  );
  const inTheOpen = unseen.length
    ? `Only you will see it, until you reveal ${listed(unseen)}.`
    : `Everyone will see it as the scene ends${masked ? ", if a character is there" : ""}.`;
  return (
    <>
      <div class="grid desk-thirds">
        <Select
          label="Who"
          options={people}
          value={link.source}
          onChange={(source) => set({ source })}
        />
        <Select label="Link" options={kinds} value={link.kind} onChange={(kind) => set({ kind })} />
        <Select
          label="Whom"
          options={people}
          value={link.target}
          onChange={(target) => set({ target })}
        />
      </div>
      <TextField
        label="Why (optional)"
        {...LinkBounds.reason}
        value={link.reason ?? ""}
        onValue={(reason) => set({ reason })}
      />
      <div class="spread">
        <Toggle
          label="In secret"
          hint={link.secret ? "Only you will see it." : inTheOpen}
          checked={!!link.secret}
          onChange={(secret) => set({ secret })}
        />
        <Button size="small" disabled={!isComplete(link)} onClick={() => add(link)}>
          Add this change
        </Button>
      </div>
    </>
  );
}

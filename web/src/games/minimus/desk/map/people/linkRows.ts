/** The three rows of the link dialog, and the changes to the map that editing them makes. */

import { FEELINGS, TIES } from "../../../constants.gen";
import type { Link, LinkView, MapDraw, MapErase, MapView, PersonView } from "../../../types.gen";
import { isTie } from "../board/geometry";

type Person = Pick<PersonView, "id" | "name" | "voiced">;
/** An empty `kind` means no link. */
export type Entered = { kind: Link["kind"] | ""; reason: string };

type Layer = {
  /** Every link between the two people, in either layer. */
  links: LinkView[];
  secret: boolean;
  /** What has been entered, by the row's `key`. */
  edits: Record<string, Entered>;
};

type Row = {
  key: string;
  ends: Omit<Link, "kind">;
  label: string;
  kinds: readonly Link["kind"][];
  entered: Entered;
  /** The link in the same place, in the layer that is not being edited. */
  otherLayer?: LinkView;
  locked: boolean;
  change?: MapDraw | MapErase;
};

function row(sort: "tie" | "feeling", source: Person, target: Person, layer: Layer): Row {
  const { links, secret, edits } = layer;
  const tie = sort === "tie";
  const here = links.filter(({ link }) =>
    tie ? isTie(link.kind) : !isTie(link.kind) && link.source === source.id,
  );
  const old = here.find(({ link }) => !!link.secret === secret)?.link;
  const key = [source.id, target.id, sort, secret].join();
  const entered = edits[key] ?? { kind: old?.kind ?? "", reason: old?.reason ?? "" };
  const { kind, reason } = entered;

  let change: Row["change"];
  if (!kind && old) change = { do: "erase", link: old };
  const ends = { source: source.id, target: target.id, secret, untold: old?.untold };
  if (kind && (kind !== old?.kind || reason !== (old.reason ?? "")))
    change = { do: "draw", link: { ...ends, kind, reason } };
  return {
    key,
    ends,
    label: tie ? "Their tie" : `How ${source.name} feels about ${target.name}`,
    kinds: tie ? TIES : FEELINGS,
    entered,
    otherLayer: here.find(({ link }) => !!link.secret !== secret),
    locked: !tie && !source.voiced,
    change,
  };
}

export const linksBetween = (map: MapView, one: Person, other: Person) =>
  map.bonds.find(({ a, b }) => [a, b].every((id) => id === one.id || id === other.id))?.links ?? [];

/** What one tap on each kind draws in a layer. It keeps the reason of a link that it replaces. */
export function quickLinks(source: Person, target: Person, links: LinkView[], secret: boolean) {
  return (["tie", "feeling"] as const).flatMap((sort) => {
    const { kinds, ends, entered, locked } = row(sort, source, target, {
      links,
      secret,
      edits: {},
    });
    return kinds.map((kind) => ({
      link: { ...ends, kind, reason: entered.reason },
      drawn: kind === entered.kind,
      locked,
    }));
  });
}

export function linkRows(person: Person, other: Person, layer: Layer): Row[] {
  return [
    row("tie", person, other, layer),
    row("feeling", person, other, layer),
    row("feeling", other, person, layer),
  ];
}

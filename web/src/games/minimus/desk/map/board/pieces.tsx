/** The medallions and lines that the whole map and the phone's close-up are both drawn from. */

import { cx } from "@shell";
import type { JSX } from "preact";
import { colourOf } from "../../../parts/colours";
import { useDesk } from "../../../table";
import type { Link, MapBond, PersonView } from "../../../types.gen";
import { course, curve, isTie, type Place, radius } from "./geometry";

const HEADS: Record<string, string> = {
  like: "M2 0L-16 -9Q-11 0 -16 9Z",
  dislike: "M-15 -9L0 0L-15 9M-24 -9L-9 0L-24 9",
};

export const KINDS: Record<Link["kind"], string> = {
  blood: "Blood",
  romance: "Romance",
  association: "Association",
  like: "Likes",
  dislike: "Dislikes",
};

export function standing(person: PersonView): string[] {
  const marks = [
    person.character && "character",
    person.antagonist && (person.masked ? "secret antagonist" : "antagonist"),
    person.hidden && "hidden",
    person.dead && "dead",
  ];
  return marks.filter((each) => typeof each === "string");
}

function Stroke({ kind, points, veiled }: { kind: string; points: Place[]; veiled?: boolean }) {
  const { path, head } = curve(points);
  return (
    <g class={`desk-link is-${kind}`}>
      {veiled && <path class="desk-veil" d={path} />}
      <path class="desk-line" d={path} />
      {!isTie(kind) && <path class="desk-head" d={HEADS[kind]} transform={head} />}
    </g>
  );
}

type BondProps = { bond: MapBond; a: PersonView; b: PersonView; class?: string };

export function Bond({ bond, a, b, class: name }: BondProps) {
  return (
    <g class={cx("desk-bond", name)}>
      <title>{bond.links.map(({ text }) => text).join("\n")}</title>
      {bond.links.map((each) => (
        <Stroke
          key={`${each.link.kind} ${each.link.source} ${each.link.secret}`}
          kind={each.link.kind}
          points={course(bond, each, a, b)}
          veiled={each.veiled}
        />
      ))}
    </g>
  );
}

type MedallionProps = {
  person: PersonView;
  class?: string;
  selected?: boolean;
  onPick?: () => void;
  onNudge?: (across: number, down: number) => void;
};

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Medallion({ person, selected, onPick, onNudge, class: name }: MedallionProps) {
  const [reach, solid] = [radius(person), person.character || person.antagonist];
  const noted = useDesk().table.notes.some(
    ({ subject }) => subject === person.id || person.merged?.includes(subject),
  );
  const asButton: JSX.IntrinsicElements["g"] | undefined = onPick && {
    role: "button",
    tabindex: 0,
    "aria-pressed": !!selected,
    onClick: onPick,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Enter" || event.key === " ") onPick();
      else if (onNudge && ARROWS[event.key]) onNudge(...ARROWS[event.key]);
      else return;
      event.preventDefault();
    },
  };
  return (
    <g
      {...asButton}
      data-person={person.id}
      transform={`translate(${person.x} ${person.y})`}
      class={cx(
        "desk-person",
        colourOf(person),
        solid && "is-solid",
        person.hidden && "is-hidden",
        person.dead && "is-dead",
        selected && "is-selected",
        name,
      )}
    >
      <title>{[person.name, ...standing(person)].join(", ")}</title>
      <circle class="desk-halo" r={reach + 15} />
      {solid && <circle class="desk-rim" r={reach + 5} />}
      <circle class="desk-face" r={reach} />
      <text class="desk-initials" y={solid ? 10 : 7}>
        {person.initials}
      </text>
      {person.antagonist && (
        <path class="desk-crown" d="M-17 -42L-21 -62L-9 -53L0 -67L9 -53L21 -62L17 -42Z" />
      )}
      {person.dead && <path class="desk-slash" d={`M${-reach} ${reach}L${reach} ${-reach}`} />}
      {noted && <path class="desk-noted" d={`M${reach - 10} ${-reach - 4}h17v12l-6 6h-11z`} />}
      {person.label.map((line, row) => (
        <text key={row} class="desk-name" y={reach + 24 * (row + 1) + (solid ? 3 : 0)}>
          {line}
        </text>
      ))}
    </g>
  );
}

/** A short sample of a kind of line, to stand beside its name. */
export function Swatch({ kind, veiled }: { kind: string; veiled?: boolean }) {
  const points = [8, 36, 64].map((x) => ({ x, y: 0 }));
  return (
    <svg class="desk-swatch desk-ink" viewBox="0 -13 72 26" aria-hidden="true">
      <Stroke kind={kind} points={points} veiled={veiled} />
    </svg>
  );
}

export function Legend({ veiled }: { veiled: boolean }) {
  return (
    <ul class="desk-legend plain-list" aria-label="Key">
      {Object.entries(KINDS).map(([kind, word]) => (
        <li key={kind}>
          <Swatch kind={kind} />
          {word}
        </li>
      ))}
      {veiled && (
        <li>
          <Swatch kind="association" veiled />
          Only you see it
        </li>
      )}
    </ul>
  );
}

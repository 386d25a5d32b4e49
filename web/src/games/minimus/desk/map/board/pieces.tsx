/** The medallions and lines that the whole map and the phone's close-up are both drawn from. */

import { cx, usePictureUrl } from "@shell";
import type { JSX } from "preact";
import {
  CROWN,
  DROP,
  DROP_SPACING,
  FEELINGS,
  NAME_LINE_HEIGHT,
  OUTER_RING,
  PENS,
  PORTRAIT_INSET,
  TIES,
  VEIL_WIDTH,
} from "../../../constants.gen";
import { colourOf } from "../../../parts/colours";
import { TIE_NAMES } from "../../../parts/words";
import type { Link, MapBond, PersonView } from "../../../types.gen";
import { beside, course, headOf, type Place, pathOf } from "./geometry";

const LINK_KINDS = [...TIES, ...FEELINGS];

export const LINK_NAMES: Record<Link["kind"], string> = {
  ...TIE_NAMES,
  like: "Likes",
  dislike: "Dislikes",
};

/** What marks a person out, in words. */
export function standing(person: PersonView): string[] {
  const marks = [
    person.character && "character",
    person.antagonist && (person.masked ? "secret antagonist" : "antagonist"),
    person.hidden && "hidden",
    person.dead ? "dead" : !!person.wound && "wounded",
  ];
  return marks.filter((each) => typeof each === "string");
}

type SwatchProps = { kind: Link["kind"]; veiled?: boolean };

function Stroke({ kind, points, veiled }: SwatchProps & { points: Place[] }) {
  const path = pathOf(points);
  const pen = PENS[kind];
  return (
    <g class={`desk-link is-${kind}`} stroke-width={pen.width}>
      {veiled && <path class="desk-veil" d={path} stroke-width={VEIL_WIDTH} />}
      <path class="desk-line" d={path} stroke-dasharray={pen.dashes} />
      {pen.head && <path class="desk-head" d={pen.head} transform={headOf(points)} />}
    </g>
  );
}

type BondProps = { bond: MapBond; a: PersonView; b: PersonView; route: Place[]; class?: string };

export function Bond({ bond, a, b, route, class: name }: BondProps) {
  return (
    <g class={cx("desk-bond", name)}>
      <title>{bond.links.map(({ text }) => text).join("\n")}</title>
      {bond.links.map(({ link, veiled, lane = 0 }) => {
        const points = course(beside(route, lane), a, b);
        return (
          <Stroke
            key={`${link.kind} ${link.source} ${link.secret}`}
            kind={link.kind}
            points={link.source === a.id ? points : points.toReversed()}
            veiled={veiled}
          />
        );
      })}
    </g>
  );
}

type MedallionProps = {
  person: PersonView;
  class?: string;
  selected?: boolean;
  /** This seat keeps a note on them. */
  noted?: boolean;
  onPick?: () => void;
  onNudge?: (across: number, down: number) => void;
};

const ARROW_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Medallion({
  person,
  selected,
  noted,
  onPick,
  onNudge,
  class: name,
}: MedallionProps) {
  const { radius } = person;
  const solid = person.character || person.antagonist;
  const portrait = usePictureUrl(person.picture);
  const inner = radius - PORTRAIT_INSET;
  const asButton: JSX.IntrinsicElements["g"] | undefined = onPick && {
    role: "button",
    tabindex: 0,
    "aria-pressed": !!selected,
    onClick: onPick,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Enter" || event.key === " ") onPick();
      else if (onNudge && ARROW_KEYS[event.key]) onNudge(...ARROW_KEYS[event.key]);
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
      <circle class="desk-halo" r={radius + 15} />
      {solid && <circle class="desk-rim" r={radius + OUTER_RING} />}
      <circle class="desk-face" r={radius} />
      {portrait ? (
        <image
          class="desk-portrait"
          href={portrait}
          x={-inner}
          y={-inner}
          width={2 * inner}
          height={2 * inner}
          preserveAspectRatio="xMidYMid slice"
        />
      ) : (
        <text class="desk-initials" y={solid ? 10 : 7}>
          {person.initials}
        </text>
      )}
      {person.antagonist && <path class="desk-crown" d={CROWN} />}
      {person.dead && <path class="desk-slash" d={`M${-radius} ${radius}L${radius} ${-radius}`} />}
      {Array.from({ length: person.dead ? 0 : (person.wound ?? 0) }, (_, drop) => (
        <path
          key={drop}
          class="desk-wound"
          d={DROP}
          transform={`translate(${drop * DROP_SPACING - radius} ${6 - radius})`}
        />
      ))}
      {noted && <path class="desk-noted" d={`M${radius - 10} ${-radius - 4}h17v12l-6 6h-11z`} />}
      {person.label.map((line, row) => (
        <text
          key={row}
          class="desk-name"
          y={radius + NAME_LINE_HEIGHT * (row + 1) + (solid ? 3 : 0)}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

/** A short sample of a kind of line, to stand beside its name. */
export function Swatch({ kind, veiled }: SwatchProps) {
  const points = [8, 64].map((x) => ({ x, y: 0 }));
  return (
    <svg class="desk-swatch desk-ink" viewBox="0 -13 72 26" aria-hidden="true">
      <Stroke kind={kind} points={points} veiled={veiled} />
    </svg>
  );
}

/** `tip` says what a drag does. */
export function Legend({ veiled, tip }: { veiled: boolean; tip?: string }) {
  return (
    <ul class="desk-legend plain-list" aria-label="Key">
      {LINK_KINDS.map((kind) => (
        <li key={kind}>
          <Swatch kind={kind} />
          {LINK_NAMES[kind]}
        </li>
      ))}
      {veiled && (
        <li>
          <Swatch kind="association" veiled />
          Only you see it
        </li>
      )}
      {tip && <li class="desk-tip">{tip}</li>}
    </ul>
  );
}

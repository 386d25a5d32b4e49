import { cx } from "@shell";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MapBond, PersonView } from "../../../types.gen";
import { type Box, type Place, pathOf } from "./geometry";
import { Bond, Medallion } from "./pieces";
import { routes } from "./routes";

/** The people and pairs of people that stay bright while the rest fade. */
export type Lit = { people: Set<string>; bond: (a: string, b: string) => boolean };
/** A link in the making. It runs to a person, or to the finger that is drawing it. */
export type Thread = { from: string; to: string | Place };

export type Marks = {
  selected?: string | null;
  lit?: Lit | null;
  thread?: Thread | null;
  isNoted?: (person: PersonView) => boolean;
  onPick?: (id: string) => void;
};

type Props = Marks & {
  people: PersonView[];
  bonds: MapBond[];
  within?: Box;
  /** Gestures that begin on a person. */
  handlers?: JSX.IntrinsicElements["g"];
  onNudge?: (person: PersonView, across: number, down: number) => void;
};

/** A drag that comes this near the edge of a phone's screen scrolls it. */
const LOOK_AHEAD = 150;

function threadPath(people: PersonView[], { from, to }: Thread, within?: Box): string | undefined {
  if (typeof to === "string") {
    const link = { kind: "association", source: from, target: to } as const;
    const [found] = routes(people, [{ a: from, b: to, links: [{ link, text: "" }] }], within);
    return found && pathOf(found.route);
  }
  const start = people.find(({ id }) => id === from);
  return start && pathOf([start, to]);
}

/** People and the lines between them, wherever they have been put. It goes inside an `svg`. */
export function Drawing({ people, bonds, within, selected, lit, thread, ...rest }: Props) {
  const { isNoted, onPick, onNudge, handlers } = rest;
  const lines = useMemo(() => routes(people, bonds, within), [people, bonds, within]);
  const isChosen = (id: string) => (thread ? [thread.from, thread.to] : [selected]).includes(id);
  const shown = thread ? null : lit;
  return (
    <>
      {lines.map((line) => (
        <Bond
          key={line.a.id + line.b.id}
          {...line}
          class={cx(shown && !shown.bond(line.a.id, line.b.id) && "is-faded")}
        />
      ))}
      {thread && <path class="desk-thread" d={threadPath(people, thread, within)} />}
      {thread && typeof thread.to !== "string" && (
        <circle
          ref={(tip) => tip?.scrollIntoView({ block: "nearest" })}
          cx={thread.to.x}
          cy={thread.to.y}
          r={LOOK_AHEAD}
        />
      )}
      <g class="desk-people" {...handlers}>
        {people.map((person) => (
          <Medallion
            key={person.id}
            person={person}
            selected={isChosen(person.id)}
            noted={isNoted?.(person)}
            class={cx(shown && !shown.people.has(person.id) && "is-faded")}
            onPick={onPick && (() => onPick(person.id))}
            onNudge={onNudge && ((across, down) => onNudge(person, across, down))}
          />
        ))}
      </g>
    </>
  );
}

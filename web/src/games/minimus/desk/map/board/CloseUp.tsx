import type { MapView, PersonView } from "../../../types.gen";
import { Drawing } from "./Drawing";
import { type Box, type Place, viewBox } from "./geometry";

type Props = {
  map: MapView;
  person: PersonView;
  isNoted: (person: PersonView) => boolean;
  onPick: (id: string) => void;
};

/** The ring grows once more people than this stand on it. */
const ROOM_FOR = 9;
const MIN_HALF_WIDTH = 170;
const MARGIN = { side: 92, top: 76, bottom: 96 };

/** The radii of a ring that `count` people fit on, with their names. */
function ringFor(count: number) {
  const growth = Math.max(1, count / ROOM_FOR);
  return { rx: (count === 4 ? 240 : 186) * growth, ry: (count > 6 ? 240 : 215) * growth };
}

/** Seats go clockwise, half a step to each side of the top. One alone takes the top. */
function seat(index: number, count: number): Place {
  const { rx, ry } = ringFor(count);
  const halfStep = count > 1 ? 1 / count : 0;
  const angle = Math.PI * ((2 * index) / count - 0.5 - halfStep);
  return { x: Math.round(rx * Math.cos(angle)), y: Math.round(ry * Math.sin(angle)) };
}

function frameAround(seats: Place[]): Box {
  const ys = seats.map(({ y }) => y);
  const top = Math.min(0, ...ys) - MARGIN.top;
  const bottom = Math.max(0, ...ys) + MARGIN.bottom;
  const halfWidth = Math.max(MIN_HALF_WIDTH, ...seats.map(({ x }) => Math.abs(x))) + MARGIN.side;
  return { x: -halfWidth, y: top, width: 2 * halfWidth, height: bottom - top };
}

/** One person and everyone linked to them, for a phone. They keep their order round the map. */
export function CloseUp({ map, person, isNoted, onPick }: Props) {
  const bearing = ({ x, y }: PersonView) => Math.atan2(y - person.y, x - person.x);
  const bonds = map.bonds.filter(({ a, b }) => a === person.id || b === person.id);
  const around = map.people
    .filter(({ id }) => id !== person.id && bonds.some(({ a, b }) => id === a || id === b))
    .sort((one, other) => bearing(one) - bearing(other));
  const seated = around.map((each, index) => ({ ...each, ...seat(index, around.length) }));
  const box = frameAround(seated);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw a map.
    <svg
      class="desk-close-up desk-ink"
      viewBox={viewBox(box)}
      role="group"
      aria-label={`${person.name} and their links`}
    >
      <ellipse class="desk-ring" {...ringFor(around.length)} />
      <Drawing
        people={[{ ...person, x: 0, y: 0 }, ...seated]}
        bonds={bonds}
        selected={person.id}
        isNoted={isNoted}
        onPick={onPick}
      />
    </svg>
  );
}

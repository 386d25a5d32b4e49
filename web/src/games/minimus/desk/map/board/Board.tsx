import { cx, IconButton } from "@shell";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import { RINGS } from "../../../constants.gen";
import type { MapView, PersonView } from "../../../types.gen";
import { frame, viewBox } from "./geometry";
import { Bond, Medallion } from "./pieces";
import { type Held, useGestures } from "./useGestures";

/** The people and pairs of people that stay bright while the rest fade. */
export type Lit = { people: Set<string>; bond: (a: string, b: string) => boolean };

type Props = {
  map: MapView;
  selected?: string | null;
  lit?: Lit | null;
  isNoted?: (person: PersonView) => boolean;
  onPick?: (id: string) => void;
  onDrop?: (held: Held) => Promise<unknown>;
};

/** How far an arrow key moves someone. */
const NUDGE = 30;
const ZOOM_STEP = 1.4;

/** The whole map. Without `onPick` it is only a picture, as on a TV or on paper. */
export function Board({ map, selected, lit, isNoted, onPick, onDrop }: Props) {
  const saved = new Map(map.people.map((each) => [each.id, each]));
  const gestures = useGestures(frame(map.people), (id) => saved.get(id), onDrop);
  const people = new Map(saved);
  const carried = gestures.held && saved.get(gestures.held.id);
  if (carried) people.set(carried.id, { ...carried, ...gestures.held });
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw a map. */}
      <svg
        ref={gestures.svg}
        class={cx("desk-board desk-ink", gestures.held && "is-dragging")}
        viewBox={viewBox(gestures.box)}
        role="group"
        aria-label="Relationship map"
        {...gestures.handlers}
      >
        {RINGS.map(([rx, ry]) => (
          <ellipse key={rx} class="desk-ring" rx={rx} ry={ry} />
        ))}
        <path class="desk-rose" d="M0 -46L9 -9L46 0L9 9L0 46L-9 9L-46 0L-9 -9Z" />
        {map.bonds.map((bond) => {
          const a = people.get(bond.a);
          const b = people.get(bond.b);
          const faded = lit && !lit.bond(bond.a, bond.b) ? "is-faded" : undefined;
          return a && b && <Bond key={a.id + b.id} bond={bond} a={a} b={b} class={faded} />;
        })}
        {[...people.values()].map((person) => (
          <Medallion
            key={person.id}
            person={person}
            selected={person.id === selected}
            noted={isNoted?.(person)}
            class={lit && !lit.people.has(person.id) ? "is-faded" : undefined}
            onPick={onPick && (() => onPick(person.id))}
            onNudge={
              onDrop &&
              ((across, down) =>
                gestures.move(person.id, {
                  x: person.x + across * NUDGE,
                  y: person.y + down * NUDGE,
                }))
            }
          />
        ))}
      </svg>
      {onPick && (
        <div class="desk-zoom" data-repeatable>
          <IconButton
            icon={ZoomIn}
            size="small"
            label="Zoom in"
            onClick={() => gestures.zoom(ZOOM_STEP)}
          />
          <IconButton
            icon={ZoomOut}
            size="small"
            label="Zoom out"
            onClick={() => gestures.zoom(1 / ZOOM_STEP)}
          />
          <IconButton
            icon={Maximize}
            size="small"
            label="Show everyone"
            onClick={gestures.showAll}
          />
        </div>
      )}
    </>
  );
}

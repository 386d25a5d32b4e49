/** Dragging a person onto another or to a free place, and panning and pinching the map. */

import { clamp, type Drag, spotOf, useFingers } from "@shell";
import { useRef, useState } from "preact/hooks";
import { MovePersonCommandBounds } from "../../../constants.gen";
import type { Thread } from "./Drawing";
import { type Box, covers, distance, type End, type Place } from "./geometry";

type Camera = Place & { zoom: number };
export type Held = Place & { id: string };
type Person = End & { id: string };
export type Drops = {
  onMove?: (held: Held) => Promise<unknown>;
  onLink?: (from: string, to: string) => void;
};

/** How far outside a medallion a drop still links to it. Nobody could stand so near anyway. */
const MAGNET = 50;
const WHOLE: Camera = { x: 0, y: 0, zoom: 1 };
const MIN_ZOOM = 0.7;
const MAX_ZOOM = 5;
/** One notch of a mouse wheel reports far more than a touchpad's pinch does. */
const MAX_WHEEL_DELTA = 30;

/** The nearest place that the map has. */
function onMap(id: string, { x, y }: Place): Held {
  const { x: across, y: down } = MovePersonCommandBounds;
  return {
    id,
    x: Math.round(clamp(x, across.min, across.max)),
    y: Math.round(clamp(y, down.min, down.max)),
  };
}

/** The part of `whole` that the camera shows. */
function visibleBox(whole: Box, camera: Camera): Box {
  const width = whole.width / camera.zoom;
  const height = whole.height / camera.zoom;
  return {
    x: whole.x + (whole.width - width) / 2 + camera.x,
    y: whole.y + (whole.height - height) / 2 + camera.y,
    width,
    height,
  };
}

/** Whom a drag from `from` would link to at this place. Near its start it is still only a nudge. */
function targetAt(people: Person[], from: Person, place: Place): Person | undefined {
  const [nearest] = people
    .filter((each) => distance(each, place) < each.radius + MAGNET || covers(each, place))
    .sort((a, b) => distance(a, place) - distance(b, place));
  return nearest?.id === from.id ? undefined : nearest;
}

export function useGestures(whole: Box, people: Person[], { onMove, onLink }: Drops) {
  const svg = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState(WHOLE);
  const [held, setHeld] = useState<Held | null>(null);
  const [thread, setThread] = useState<Thread | null>(null);

  const unitsPerPixel = () => 1 / (svg.current?.getScreenCTM()?.a || 1);
  const moveCamera = ({ across = 0, down = 0, factor = 1 }) =>
    setCamera(({ x, y, zoom }) => ({
      x: clamp(x + across, -whole.width / 2, whole.width / 2),
      y: clamp(y + down, -whole.height / 2, whole.height / 2),
      zoom: clamp(zoom * factor, MIN_ZOOM, MAX_ZOOM),
    }));
  // They stay where they were dropped until the table answers, so that they do not jump back.
  const putDown = async (to: Held) => {
    setHeld(to);
    await onMove?.(to);
    setHeld((now) => (now === to ? null : now));
  };

  function placeUnder([x, y]: number[]): Place {
    const { a: scale = 1, e: left = 0, f: top = 0 } = svg.current?.getScreenCTM() ?? {};
    return { x: (x - left) / scale, y: (y - top) / scale };
  }

  function grab(id: string | undefined, pressed: Place): Drag | undefined {
    const from = people.find((each) => each.id === id);
    if (!from || !(onMove || onLink)) return undefined;
    const targetOf = (place: Place) => onLink && targetAt(people, from, place);
    const carriedTo = ({ x, y }: Place) =>
      onMap(from.id, { x: from.x + x - pressed.x, y: from.y + y - pressed.y });
    const cancel = () => {
      setHeld(null);
      setThread(null);
    };
    return {
      // Over someone else, the person goes back home and a line shows what a drop would do.
      move(at) {
        const place = placeUnder(at);
        const target = targetOf(place);
        const isMoving = onMove && !target;
        setHeld(isMoving ? carriedTo(place) : null);
        setThread(isMoving ? null : { from: from.id, to: target?.id ?? place });
      },
      drop(at) {
        const place = placeUnder(at);
        const target = targetOf(place);
        cancel();
        if (target) onLink?.(from.id, target.id);
        else if (onMove) void putDown(carriedTo(place));
      },
      cancel,
    };
  }

  const fingers = useFingers({
    press(event) {
      const id = (event.target as Element).closest<SVGElement>("[data-person]")?.dataset.person;
      const pressed = placeUnder(spotOf(event));
      return { grab: () => grab(id, pressed) };
    },
    shift: (factor, [fromX, fromY], [toX, toY]) =>
      moveCamera({
        across: (fromX - toX) * unitsPerPixel(),
        down: (fromY - toY) * unitsPerPixel(),
        factor,
      }),
  });
  const handlers = {
    ...fingers.handlers,
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const delta = clamp(event.deltaY, -MAX_WHEEL_DELTA, MAX_WHEEL_DELTA);
      moveCamera({ factor: Math.exp(-delta / 100) });
    },
  };

  return {
    svg,
    box: visibleBox(whole, camera),
    held,
    thread,
    handlers,
    zoom: (factor: number) => moveCamera({ factor }),
    showAll: () => setCamera(WHOLE),
    move: (id: string, to: Place) => putDown(onMap(id, to)),
  };
}

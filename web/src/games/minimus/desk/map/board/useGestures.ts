/** Dragging a person, and panning and pinching the map. */

import { clamp, type Drag, spotOf, useFingers } from "@shell";
import { useRef, useState } from "preact/hooks";
import { MovePersonCommandBounds } from "../../../constants.gen";
import type { Box, Place } from "./geometry";

type Camera = Place & { zoom: number };
export type Held = Place & { id: string };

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

export function useGestures(
  whole: Box,
  placeOf: (id: string) => Place | undefined,
  drop?: (held: Held) => Promise<unknown>,
) {
  const svg = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState(WHOLE);
  const [held, setHeld] = useState<Held | null>(null);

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
    await drop?.(to);
    setHeld((now) => (now === to ? null : now));
  };

  function grab(id: string | undefined, [left, top]: number[]): Drag | undefined {
    const from = id && drop && placeOf(id);
    if (!from) return undefined;
    const under = ([x, y]: number[]) =>
      onMap(id, {
        x: from.x + (x - left) * unitsPerPixel(),
        y: from.y + (y - top) * unitsPerPixel(),
      });
    return {
      move: (at) => setHeld(under(at)),
      drop: (at) => void putDown(under(at)),
      cancel: () => setHeld(null),
    };
  }

  const fingers = useFingers({
    press(event) {
      const id = (event.target as Element).closest<SVGElement>("[data-person]")?.dataset.person;
      return { grab: () => grab(id, spotOf(event)) };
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
    handlers,
    zoom: (factor: number) => moveCamera({ factor }),
    showAll: () => setCamera(WHOLE),
    move: (id: string, to: Place) => putDown(onMap(id, to)),
  };
}

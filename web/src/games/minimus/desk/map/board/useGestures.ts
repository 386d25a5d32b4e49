/** Dragging a person, and panning and pinching the map. */

import { clamp, type Drag, spotOf, useFingers } from "@shell";
import { useRef, useState } from "preact/hooks";
import type { Box, Place } from "./geometry";

type Camera = Place & { zoom: number };
export type Held = Place & { id: string };

const WHOLE: Camera = { x: 0, y: 0, zoom: 1 };
const EDGE = 3000;

export function useGestures(
  whole: Box,
  placeOf: (id: string) => Place | undefined,
  drop?: (held: Held) => Promise<unknown>,
) {
  const svg = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState(WHOLE);
  const [held, setHeld] = useState<Held | null>(null);

  const unitsPerPixel = () => 1 / (svg.current?.getScreenCTM()?.a || 1);
  const look = (across: number, down: number, by: number) =>
    setCamera(({ x, y, zoom }) => ({
      x: clamp(x + across, -whole.width / 2, whole.width / 2),
      y: clamp(y + down, -whole.height / 2, whole.height / 2),
      zoom: clamp(zoom * by, 0.7, 5),
    }));
  const settle = async (to: Held) => {
    setHeld(to);
    await drop?.(to);
    setHeld((now) => (now === to ? null : now));
  };
  const placed = (id: string, x: number, y: number): Held => ({
    id,
    x: Math.round(clamp(x, -EDGE, EDGE)),
    y: Math.round(clamp(y, -EDGE, EDGE)),
  });

  function grab(id: string | undefined, [left, top]: number[]): Drag | undefined {
    const from = id && drop && placeOf(id);
    if (!from) return undefined;
    const under = ([x, y]: number[]) =>
      placed(id, from.x + (x - left) * unitsPerPixel(), from.y + (y - top) * unitsPerPixel());
    return {
      move: (at) => setHeld(under(at)),
      drop: (at) => void settle(under(at)),
      cancel: () => setHeld(null),
    };
  }

  const fingers = useFingers({
    press(event) {
      const id = (event.target as Element).closest<SVGElement>("[data-person]")?.dataset.person;
      return { grab: () => grab(id, spotOf(event)) };
    },
    shift: (by, from, to) =>
      look((from[0] - to[0]) * unitsPerPixel(), (from[1] - to[1]) * unitsPerPixel(), by),
  });
  const handlers = {
    ...fingers.handlers,
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      look(0, 0, Math.exp(-clamp(event.deltaY, -30, 30) / 100));
    },
  };

  const [width, height] = [whole.width / camera.zoom, whole.height / camera.zoom];
  const box = {
    x: whole.x + (whole.width - width) / 2 + camera.x,
    y: whole.y + (whole.height - height) / 2 + camera.y,
    width,
    height,
  };
  return {
    svg,
    box,
    held,
    handlers,
    zoom: (by: number) => look(0, 0, by),
    showAll: () => setCamera(WHOLE),
    move: (id: string, { x, y }: Place) => settle(placed(id, x, y)),
  };
}

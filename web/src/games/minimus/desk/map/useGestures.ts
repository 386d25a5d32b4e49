/** Dragging a person, and panning and pinching the map. */

import { useRef, useState } from "preact/hooks";
import type { Box, Place } from "./geometry";

type Camera = Place & { zoom: number };
export type Held = Place & { id: string };

const WHOLE: Camera = { x: 0, y: 0, zoom: 1 };
const SLOP = 6;
const EDGE = 3000;
const within = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function useGestures(
  whole: Box,
  placeOf: (id: string) => Place | undefined,
  drop?: (held: Held) => Promise<unknown>,
) {
  const svg = useRef<SVGSVGElement>(null);
  const [camera, setCamera] = useState(WHOLE);
  const [held, setHeld] = useState<Held | null>(null);
  const touch = useRef({
    fingers: new Map<number, Place>(),
    start: { x: 0, y: 0 },
    from: null as Held | null,
    to: null as Held | null,
    moved: false,
  }).current;

  const unitsPerPixel = () => 1 / (svg.current?.getScreenCTM()?.a || 1);
  const look = (across: number, down: number, by: number) =>
    setCamera(({ x, y, zoom }) => ({
      x: within(x + across, -whole.width / 2, whole.width / 2),
      y: within(y + down, -whole.height / 2, whole.height / 2),
      zoom: within(zoom * by, 0.7, 5),
    }));
  const settle = async (to: Held) => {
    setHeld(to);
    await drop?.(to);
    setHeld((now) => (now === to ? null : now));
  };
  const placed = (id: string, x: number, y: number): Held => ({
    id,
    x: Math.round(within(x, -EDGE, EDGE)),
    y: Math.round(within(y, -EDGE, EDGE)),
  });
  const letGo = () => {
    touch.from = touch.to = null;
    setHeld(null);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button) return;
      if (event.isPrimary) touch.fingers.clear();
      touch.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      touch.moved = touch.fingers.size > 1;
      // A second finger means a pinch, so the person goes back where they were.
      if (touch.moved) return letGo();
      const id = (event.target as Element).closest<SVGElement>("[data-person]")?.dataset.person;
      const place = id && drop ? placeOf(id) : undefined;
      touch.start = { x: event.clientX, y: event.clientY };
      touch.from = id && place ? { id, x: place.x, y: place.y } : null;
    },
    onPointerMove(event: PointerEvent) {
      const before = touch.fingers.get(event.pointerId);
      const now = { x: event.clientX, y: event.clientY };
      const [across, down] = [now.x - touch.start.x, now.y - touch.start.y];
      if (!before || (!touch.moved && Math.hypot(across, down) < SLOP)) return;
      touch.moved = true;
      svg.current?.setPointerCapture(event.pointerId);
      const scale = unitsPerPixel();
      const other = [...touch.fingers].find(([id]) => id !== event.pointerId)?.[1];
      touch.fingers.set(event.pointerId, now);
      if (touch.from) {
        const { id, x, y } = touch.from;
        touch.to = placed(id, x + across * scale, y + down * scale);
        return setHeld(touch.to);
      }
      const span = (from: Place) => (other && Math.hypot(from.x - other.x, from.y - other.y)) || 1;
      const share = scale / touch.fingers.size;
      look((before.x - now.x) * share, (before.y - now.y) * share, span(now) / span(before));
    },
    onPointerUp(event: PointerEvent) {
      touch.fingers.delete(event.pointerId);
      if (touch.to) void settle(touch.to);
      touch.from = touch.to = null;
    },
    onPointerCancel(event: PointerEvent) {
      touch.fingers.delete(event.pointerId);
      letGo();
    },
    onClickCapture(event: MouseEvent) {
      if (touch.moved) event.stopPropagation();
      touch.moved = false;
    },
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      look(0, 0, Math.exp(-within(event.deltaY, -30, 30) / 100));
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

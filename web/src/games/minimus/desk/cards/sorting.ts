/** Putting cards in order by their grips: with a mouse, a finger or the arrow keys. */

import { useFingers } from "@shell";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGm } from "../../table";
import type { MoveCardCommand, SceneCardView } from "../../types.gen";

type Side = "before" | "after";
type Place = { beside: SceneCardView; side: Side };
type Spot = [x: number, y: number];

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** Held within this share of the window's top or foot, a card scrolls the desk. */
const EDGE = 0.18;
const SCROLL_PX = 12;

/** The cards as the desk lays them out: by play session, and then in their own order. */
export const laidOut = (cards: SceneCardView[]) =>
  cards.toSorted((one, other) => one.text.session - other.text.session);

/** The place one step earlier or later. A step off the end of a pile is onto the next pile. */
export function nextPlace(cards: SceneCardView[], card: SceneCardView, step: number) {
  const order = laidOut(cards);
  const beside = order[order.indexOf(card) + step];
  if (!beside) return undefined;
  const passes = beside.text.session === card.text.session;
  return { beside, side: passes === step > 0 ? "after" : "before" } satisfies Place;
}

export const moveTo = (card: SceneCardView, { beside, side }: Place): MoveCardCommand => ({
  type: "move_card",
  card: card.id,
  session: beside.text.session,
  [side]: beside.id,
});

const elementOf = (card: SceneCardView) =>
  document.querySelector<HTMLElement>(`[data-sorts="${CSS.escape(card.id)}"]`);

/** The side of the nearest card. In a single column that is its top or foot. */
function placeAt(cards: SceneCardView[], [x, y]: Spot): Place | undefined {
  const places = cards.flatMap((beside) => {
    const element = elementOf(beside);
    if (!element) return [];
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const isColumn = width > (element.parentElement?.clientWidth ?? 0) * 0.7;
    const isPast = isColumn ? y > (top + bottom) / 2 : x > (left + right) / 2;
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return { beside, side: isPast ? ("after" as const) : ("before" as const), gap };
  });
  return places.toSorted((one, other) => one.gap - other.gap)[0];
}

function scrollerOf(element: Element | null): Element | null {
  if (!element) return document.scrollingElement;
  const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
  const overflows = element.scrollHeight > element.clientHeight;
  return scrolls && overflows ? element : scrollerOf(element.parentElement);
}

export function useSorting() {
  const { table, gm } = useGm();
  const [held, hold] = useState<{ card: SceneCardView; at: Spot } | null>(null);
  const [place, setPlace] = useState<Place>();
  const stepped = useRef<SceneCardView>(null);
  const pressed = useRef<SceneCardView>(null);

  const { handlers, callOff } = useFingers({
    shift() {},
    press: () => ({
      grab() {
        const card = pressed.current;
        if (!card) return undefined;
        return {
          move: (at) => hold({ card, at }),
          cancel: () => hold(null),
          drop(at) {
            hold(null);
            const to = placeAt(gm.cards, at);
            if (to && to.beside.id !== card.id) void table.send(moveTo(card, to));
          },
        };
      },
    }),
  });

  useEffect(() => {
    if (!held) return setPlace(undefined);
    const share = held.at[1] / innerHeight;
    const way = Number(share > 1 - EDGE) - Number(share < EDGE);
    const follow = () => {
      scrollerOf(elementOf(held.card))?.scrollBy(0, way * SCROLL_PX);
      setPlace(placeAt(gm.cards, held.at));
      if (way) frame = requestAnimationFrame(follow);
    };
    let frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [held]);

  // A card that moves is drawn afresh, and its grip would lose the keyboard.
  useLayoutEffect(() => {
    if (stepped.current && document.activeElement === document.body)
      elementOf(stepped.current)?.querySelector<HTMLElement>(".desk-grip")?.focus();
  }, [gm.cards]);

  return {
    held,
    /** Which side of this card the held one would land on. */
    sideOf: ({ id }: SceneCardView) =>
      place?.beside.id === id && id !== held?.card.id ? place.side : undefined,
    grip: (card: SceneCardView) => ({
      ...handlers,
      onPointerDown(event: PointerEvent) {
        pressed.current = card;
        stepped.current = null;
        // The grip is small, and a quick mouse would be off it before the drag began.
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        handlers.onPointerDown(event);
      },
      onKeyDown(event: KeyboardEvent) {
        if (event.key === "Escape") callOff();
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        const to = nextPlace(gm.cards, card, step);
        stepped.current = card;
        if (to) void table.send(moveTo(card, to));
      },
    }),
  };
}

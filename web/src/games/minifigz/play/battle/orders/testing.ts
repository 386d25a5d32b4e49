import type { Offer } from "@shell";
import type { FieldTouch } from "../../../board/gestures";
import type { Point } from "../../../shared/geometry";
import { tableWith } from "../../../shared/testing";
import type { View } from "../../../table";
import { handFor } from "./hand";
import { ordersAt, type PlanState } from "./orders";
import { NO_PLAN } from "./plan";

/** A player at a made-up table. `orders` and `hand` are made afresh each time, as by a render. */
export function playerAt(view: View, how: { offers?: Offer[]; hasNoTarget?: boolean } = {}) {
  const { table, send, preview } = tableWith(view, how.offers);
  const state: PlanState & { pointer?: Point } = {
    plan: NO_PLAN,
    inFlight: new Set(),
    setPlan(next) {
      state.plan = typeof next === "function" ? next(state.plan) : next;
    },
    setPointer(at) {
      state.pointer = at;
    },
  };
  const orders = () => ordersAt(table, state);
  const hand = () => handFor(view, orders(), !!how.hasNoTarget);
  const touch = (at: Point, more?: Partial<FieldTouch>): FieldTouch => ({
    at,
    tolerance: 0.4,
    stature: 1,
    adding: false,
    ...more,
  });
  return {
    state,
    send,
    preview,
    orders,
    sent: () => send.mock.calls.map(([command]) => command),
    tap: (at: Point, more?: Partial<FieldTouch>) => hand().tap?.(touch(at, more)),
    grab: (at: Point, more?: Partial<FieldTouch>) => hand().grab?.(touch(at, more)),
    hover: (at: Point | null) => hand().hover?.(at && touch(at)),
  };
}

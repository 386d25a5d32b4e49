/** Made-up views and tables, for the unit tests. */

import type { Offer } from "@shell";
import { vi } from "vitest";
import type { T, View } from "../table";
import type { Command, FigureView, MovePreview, Route } from "../types.gen";

export type Placed = Partial<FigureView> & { x: number; y: number };

/** Side 0 is to move, on an empty field of 48″ by 32″. A figure's id is its place in `figures`. */
export function viewWith(figures: Placed[], changes: Partial<View> = {}): View {
  const minifig = { side: 0, name: "Figure", kit: 0, radius: 0.5, reach: 1, move: 6, blocks: 1 };
  return {
    phase: "move",
    turn: 1,
    active: 0,
    picks: 2,
    flag_radius: 3,
    rules: { goal: "none" },
    field: { name: "Open", width: 48, depth: 32, flag: [24, 16], pieces: [] },
    figures: figures.map((figure, id) => ({ ...minifig, id, ready: !figure.side, ...figure })),
    ...changes,
  } as View;
}

/** The preview of one figure's move, which has nothing in its way unless `route` says so. */
export function previewOf(route: Partial<Route> = {}): MovePreview {
  const clear = { provokes: [], rams: [], finds: [], stop: "arrived" };
  return { routes: [{ ...clear, ...route } as Route], why_not: "" };
}

/** The offers of a seat that gives side 0 its orders, in that side's go. */
export const IN_COMMAND: Offer[] = [
  { command: { type: "move" }, label: "Move" },
  {
    command: { type: "ask_first" },
    label: "Ask me first",
    blanks: [
      { kind: "number", field: "figure", label: "Figure", low: 0, high: 299, where: { side: [0] } },
    ],
  },
];

/** A table that accepts every command, and finds every move clear. */
export function tableWith(view: View, offers = IN_COMMAND) {
  const offersOf = (type: string) => offers.filter(({ command }) => command.type === type);
  const send = vi.fn(async (_: Command) => true);
  const preview = vi.fn(async (_: Command) => previewOf());
  const can = (type: string) => offersOf(type).some((offer) => !offer.why_not);
  const table = { view, offersOf, can, send, preview } as unknown as T;
  return { table, send, preview };
}

/** Lets every promise that is not waiting for something else run to its end. */
export const settled = () => new Promise((wake) => setTimeout(wake));

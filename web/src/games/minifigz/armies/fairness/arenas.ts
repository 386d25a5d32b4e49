/** Where trial battles are fought: between two lists, or between two sides as a table has them. */

import { askTool } from "../../shared/tools";
import type { T } from "../../table";
import type { Contest, Evened, EvenUp, Recording, Tally, Trial } from "../../types.gen";

export type Entrants = Pick<Contest, "armies" | "bot">;

export type Question = Omit<EvenUp, "field">;

export type Arena = {
  /** Changes with anything besides the entrants that bears on the result. */
  key: string;
  /** How the battles are fought, to follow "Fighting, ". */
  manner: string;
  trial(
    entrants: Entrants,
    run: { battles: number; so_far?: Tally },
    signal: AbortSignal,
  ): Promise<Trial>;
  evenUp(question: Question, signal: AbortSignal): Promise<Evened>;
  watch(entrants: Entrants, battle: number, signal: AbortSignal): Promise<Recording>;
};

export function onField(field?: string): Arena {
  return {
    key: field ?? "",
    manner: "with sides swapped each time",
    trial: (entrants, run, signal) =>
      askTool("trial", { contest: { ...entrants, field }, ...run }, signal),
    evenUp: (question, signal) => askTool("even_up", { ...question, field }, signal),
    watch: (entrants, battle, signal) =>
      askTool("watch", { contest: { ...entrants, field }, battle }, signal),
  };
}

export function atTable(table: T, sides: [number, number]): Arena {
  const { figures, kits, field, rules, floor } = table.view;
  return {
    key: JSON.stringify([sides, figures, kits, field, rules, floor]),
    manner: "with the figures as they now stand",
    trial: (entrants, run, signal) =>
      table.tool("table_trial", { contest: { ...entrants, sides }, ...run }, signal),
    evenUp: (question, signal) => table.tool("table_even_up", { ...question, sides }, signal),
    watch: (entrants, battle, signal) =>
      table.tool("table_watch", { contest: { ...entrants, sides }, battle }, signal),
  };
}

import { type Table, useTable } from "@shell";
import type { Command, HeroView, Previews, SheetView, Tools, View } from "./types.gen";

export type T = Table<View, Command, Previews, Tools>;
export type HeroClass = SheetView["hero_class"];
export type Ability = HeroView["abilities"][number]["ability"];
export type Condition = HeroView["conditions"][number];

export const CONDITIONS: Condition[] = ["stunned", "weakened", "hindered"];

export const useD20 = () => useTable<T>();

export const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

export const options = <Word extends string>(words: readonly Word[]) =>
  words.map((value) => ({ value, label: capital(value) }));

export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** The fields of `edits` that differ from `old`, so that a correction names only those. */
export function changed<Edits extends object>(edits: Edits, old: object): Partial<Edits> {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify((old as Record<string, unknown>)[key]);
  return Object.fromEntries(Object.entries(edits).filter(differs)) as Partial<Edits>;
}

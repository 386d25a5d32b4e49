import { capital, type Table, useTable } from "@shell";
import type { Command, HeroView, Previews, SheetView, Tools, View } from "./types.gen";

export type T = Table<View, Command, Previews, Tools>;
export type HeroClass = SheetView["hero_class"];
export type Ability = HeroView["abilities"][number]["ability"];
export type Condition = HeroView["conditions"][number];

export const useD20 = () => useTable<T>();

export const optionsOf = <Word extends string>(words: readonly Word[]) =>
  words.map((value) => ({ value, label: capital(value) }));

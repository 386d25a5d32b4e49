/** The armies kept on this device. */

import { useKept } from "@shell";
import { ArmyBounds } from "../../constants.gen";
import { sameArmy, withNames } from "../../panels/kit/workshop";
import type { Army, Workshop } from "../../types.gen";

/** Leaves room in a name for what a copy adds. */
const STEM_LENGTH = ArmyBounds.name.maxLength - 20;

export type Saved = { id: string; army: Army };

const REINFORCED = /, reinforced( \d+)?$/;

const stemOf = (name: string) => [...name.replace(REINFORCED, "")].slice(0, STEM_LENGTH).join("");

/** Whether `copy` is named as a reinforced copy of `army`. */
export const reinforces = (copy: Army, army: Army) =>
  REINFORCED.test(copy.name) && stemOf(copy.name) === stemOf(army.name);

/** A name for a reinforced copy, which no saved army has yet. */
function copyName(name: string, taken: string[]) {
  const stem = stemOf(name);
  let copy = `${stem}, reinforced`;
  for (let number = 2; taken.includes(copy); number++) copy = `${stem}, reinforced ${number}`;
  return copy;
}

export function useSavedArmies() {
  const [saved, setSaved] = useKept<Saved[]>("minifigz:armies", []);
  function add(army: Army): string {
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    setSaved((all) => [{ id, army }, ...all]);
    return id;
  }
  return {
    saved,
    /** Saves an army unless it is there already, so that unchanged copies do not pile up. */
    keep: (army: Army) => saved.find((own) => sameArmy(own.army, army))?.id ?? add(army),
    /** Saves a suggestion as a copy, since nothing can undo a change to a saved army. */
    addReinforced(army: Army): string {
      const taken = saved.map((one) => one.army.name);
      return add({ ...army, name: copyName(army.name, taken) });
    },
    change(id: string, edit: (army: Army) => Army) {
      setSaved((all) => all.map((one) => (one.id === id ? { id, army: edit(one.army) } : one)));
    },
    remove: (id: string) => setSaved((all) => all.filter((one) => one.id !== id)),
  };
}

/** Every army that this device knows, for a menu. */
export function useArmyMenu(workshop: Workshop | undefined) {
  const { saved } = useSavedArmies();
  return [
    ...saved
      .filter(({ army }) => army.squads.length)
      .map(({ id, army }) => ({ value: id, label: `${withNames(army).name} (mine)`, army })),
    ...(workshop?.armies ?? []).map(({ id, army }) => ({ value: id, label: army.name, army })),
  ];
}

export const NEW_ARMY: Army = { name: "My army", squads: [] };

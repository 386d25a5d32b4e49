import { useKept } from "@shell";
import { useEffect } from "preact/hooks";
import { useD20 } from "../../table";
import type { Blueprint } from "../../types.gen";

/** This device's copy of the saved monsters of each table that it has run, the latest last. */
const useCopies = () => useKept<Record<string, Blueprint[]>>("d20-monsters", {});

/** Keeps this device's copy of this table's saved monsters up to date. */
export function useKeepCopies() {
  const { id, view } = useD20();
  const [, keep] = useCopies();
  const saved = view.gm?.blueprints;
  useEffect(() => {
    if (saved)
      keep(({ [id]: _, ...others }) => (saved.length ? { ...others, [id]: saved } : others));
  }, [JSON.stringify(saved)]);
}

/** The GM's monsters from other tables, unless this table has saved one of the same name. */
export function useCarried() {
  const { id, view } = useD20();
  const [copies, keep] = useCopies();
  const elsewhere = Object.entries(copies).flatMap(([table, all]) => (table === id ? [] : all));
  const byName = new Map(elsewhere.map((each) => [each.name, each]));
  for (const { name } of view.gm?.saved ?? []) byName.delete(name);
  const without = (name: string) =>
    Object.entries(copies).map(([table, all]) => [table, all.filter((each) => each.name !== name)]);
  return {
    carried: [...byName.values()],
    forget: (name: string) => keep(Object.fromEntries(without(name))),
  };
}

import { usePreview, useStored } from "@shell";
import { useD20 } from "../../table";
import type { Assignment, GmMonsterView, View } from "../../types.gen";

/** The attacks that the GM has changed, by monster. An attack with no hero is held back. */
type Edits = Record<string, Assignment[]>;
export type Plan = ReturnType<typeof usePlan>;

/** The suggested attacks with the GM's edits laid over them, less what no longer fits. */
export function planOf({ gm, heroes }: Pick<View, "gm" | "heroes">, edits: Edits) {
  const victims = heroes.filter((hero) => hero.standing);

  function ordersOf(monster: GmMonsterView): Assignment[] {
    if (!gm?.attackers.includes(monster.id)) return [];
    const suggested = gm.plan?.filter((order) => order.monster === monster.id) ?? [];
    const wanted = edits[monster.id] ?? suggested;
    return Array.from({ length: wanted[0]?.big ? 1 : monster.size }, (_, index) => {
      const { hero = "", special = false, big = false } = wanted[index] ?? {};
      return {
        monster: monster.id,
        hero: victims.some(({ id }) => id === hero) ? hero : "",
        special: special && monster.has_special,
        big,
      };
    });
  }
  const attacks = (gm?.stage.monsters ?? []).flatMap(ordersOf).filter((order) => order.hero);
  return { victims, ordersOf, attacks };
}

/** The monsters' turn as the GM is planning it, with its odds. Edits last for one round. */
export function usePlan() {
  const table = useD20();
  const [kept, keep] = useStored<{ round?: string; orders: Edits }>("plan", { orders: {} });
  const offer = table.offer("monsters_attack");
  const round = String(offer?.command.answers);
  const edits = kept.round === round ? kept.orders : {};
  const { victims, ordersOf, attacks } = planOf(table.view, edits);
  const command = { type: "monsters_attack", attacks } as const;
  const { data, error } = usePreview(table, offer ? command : null);
  return {
    attacks,
    victims,
    error: table.online ? error : undefined,
    ordersOf,
    threatsOf: (id: string) => data?.threats.filter((_, at) => attacks[at]?.monster === id) ?? [],
    set: (id: string, orders: Assignment[]) => keep({ round, orders: { ...edits, [id]: orders } }),
    async send() {
      if (await table.send(command)) keep({ orders: {} });
    },
  };
}

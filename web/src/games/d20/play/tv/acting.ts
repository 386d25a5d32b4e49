import { listed } from "@shell";
import type { HeroView, View } from "../../types.gen";

export type Acting = { name: string; doing: string; heroes: HeroView[] };

/** Whom the room is watching: whoever owes a roll, or else the side whose turn it is. */
export function whoActs({ heroes, rolls, fight }: View): Acting | undefined {
  const rolling = heroes.filter(({ id }) => rolls.some((roll) => roll.hero === id));
  const names = (some: HeroView[]) => listed(some.map((hero) => hero.name));
  if (rolling.length > 1) return { name: "Dice, please", doing: names(rolling), heroes: rolling };
  if (rolling.length) {
    const roll = rolls.find(({ hero }) => hero === rolling[0].id);
    return { name: rolling[0].name, doing: `rolls: ${roll?.title}`, heroes: rolling };
  }
  if (!fight || fight.outcome) return undefined;
  const ready = heroes.filter((hero) => hero.to_act);
  if (ready.length > 1) return { name: "The heroes' turn", doing: names(ready), heroes: ready };
  if (ready.length) return { name: ready[0].name, doing: "acts now", heroes: ready };
  if (fight.step === "monsters") return { name: "The monsters", doing: "act now", heroes: [] };
  return undefined;
}

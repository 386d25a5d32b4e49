import { usePreview } from "@shell";
import { useState } from "preact/hooks";
import { useD20 } from "../table";
import type { Aim, AttackCommand, HeroView } from "../types.gen";
import { keyboardTo } from "./keyboard";

type Move = NonNullable<AttackCommand["power"]>;
type Choice = { hero?: string; turn: string; move: Move; targets?: string[] };
export type Aiming = ReturnType<typeof useAiming>;

/** The move and the targets that a hero is weighing, with the odds against each monster. */
export function useAiming(hero: HeroView | undefined) {
  const table = useD20();
  const turn = `${hero?.id} ${table.view.fight?.round} ${hero?.cleaving}`;
  const [kept, keep] = useState<Choice>();
  const offered = (power: Move) => !!hero && table.can("attack", { hero: hero.id, power });
  const standing = (id: string) => table.view.monsters.some((each) => each.id === id && each.hp);
  // A hero goes on at the same foe until another is chosen.
  const rival = kept?.hero === hero?.id ? kept?.targets?.find(standing) : undefined;
  const choice: Choice =
    kept?.turn === turn && offered(kept.move)
      ? kept
      : { hero: hero?.id, turn, move: "basic", targets: rival ? [rival] : undefined };
  const command = { type: "attack", hero: hero?.id, power: choice.move } as const;
  const asked = usePreview(table, offered(choice.move) ? command : null).data;
  // The last answer lingers while the next is on its way, and may be another move's.
  const preview = asked?.hero === hero?.id && asked?.power === choice.move ? asked : undefined;
  const aims = preview?.aims.filter((aim) => !aim.why_not && standing(aim.monster)) ?? [];

  /** As many as the move has room for, in the order given. */
  function fitting(ids: string[]): Aim[] {
    let room = preview?.slots ?? 0;
    return ids.flatMap((id) => {
      const aim = aims.find(({ monster }) => monster === id);
      if (!aim || aim.slots > room) return [];
      room -= aim.slots;
      return [aim];
    });
  }
  const obvious = aims.length === 1 || (preview?.slots ?? 0) > 1;
  const chosen = fitting(choice.targets ?? (obvious ? aims.map((aim) => aim.monster) : []));
  const targets = chosen.map((aim) => aim.monster);

  return {
    move: choice.move,
    aims,
    chosen,
    setMove: (move: Move, several: boolean) =>
      keep({ ...choice, move, targets: several || !targets.length ? undefined : targets }),
    tap(id: string) {
      // A lone foe starts out chosen, and a newcomer taps it anyway: that must not drop it.
      const drop = targets.includes(id) && targets.length > 1;
      const others = targets.filter((each) => each !== id);
      keep({ ...choice, targets: drop ? others : [id, ...others] });
      if (preview?.slots === 1) keyboardTo(".d20-moves .d20-roll");
    },
    roll: () => table.send({ ...command, targets }),
  };
}

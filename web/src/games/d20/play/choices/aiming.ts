import { usePreview } from "@shell";
import { useState } from "preact/hooks";
import { focusIfUsingKeys } from "../../parts/keyboard";
import { useD20 } from "../../table";
import type { HeroView, MonsterView, MoveView } from "../../types.gen";

type MoveId = MoveView["id"];
/** What the player has tapped, and in which `turn`. Without `targets`, the obvious ones are taken. */
export type Choice = { hero?: string; turn: string; move: MoveId; targets?: string[] };
type Scene = { hero?: HeroView; monsters: MonsterView[]; round?: number };
export type Aiming = ReturnType<typeof useAiming>;

/** As many of the monsters as the move has room for, in the order given. */
function fitting(move: MoveView, ids: string[]): string[] {
  let room = move.slots;
  return ids.filter((id) => {
    if (!(id in move.takes) || move.takes[id] > room) return false;
    room -= move.takes[id];
    return true;
  });
}

/** The move and the targets that a kept choice comes to now, and the choice after each tap. */
export function aimOf({ hero, monsters, round }: Scene, kept: Choice | undefined) {
  const turn = `${hero?.id} ${round} ${hero?.cleaving}`;
  const moveOf = (moveId: MoveId) => hero?.moves.find(({ id }) => id === moveId);
  const stands = (id: string) => monsters.some((each) => each.id === id && each.hp);
  // A hero goes on at the same foe until another is chosen.
  const lastFoe = kept?.hero === hero?.id ? kept?.targets?.find(stands) : undefined;
  const fresh: Choice = {
    hero: hero?.id,
    turn,
    move: "basic",
    targets: lastFoe ? [lastFoe] : undefined,
  };
  const choice = kept?.turn === turn && moveOf(kept.move) ? kept : fresh;
  const move = moveOf(choice.move);
  const reach = monsters.map(({ id }) => id).filter((id) => move && id in move.takes);
  const hitsSeveral = (moveId: MoveId) => (moveOf(moveId)?.slots ?? 0) > 1;
  const obvious = reach.length === 1 || hitsSeveral(choice.move) ? reach : [];
  const targets = move ? fitting(move, choice.targets ?? obvious) : [];
  return {
    move,
    reach,
    targets,
    withMove(moveId: MoveId): Choice {
      const keepsTargets = targets.length > 0 && !hitsSeveral(moveId);
      return { ...choice, move: moveId, targets: keepsTargets ? targets : undefined };
    },
    withTap(id: string): Choice {
      // A lone foe starts out chosen, and a newcomer taps it anyway: that must not drop it.
      const drop = targets.includes(id) && targets.length > 1;
      const others = targets.filter((each) => each !== id);
      return { ...choice, targets: drop ? others : [id, ...others] };
    },
  };
}

/** The move and the targets that a hero is weighing. Only the odds need the network. */
export function useAiming(hero: HeroView | undefined) {
  const table = useD20();
  const { monsters, fight } = table.view;
  const [kept, keep] = useState<Choice>();
  const { move, reach, targets, withMove, withTap } = aimOf(
    { hero, monsters, round: fight?.round },
    kept,
  );
  const command = { type: "attack", hero: hero?.id, power: move?.id } as const;
  const answer = usePreview(table, move ? command : null).data;
  // The last answer lingers while the next is on its way, and may be another move's.
  const preview = answer?.hero === hero?.id && answer?.power === move?.id ? answer : undefined;
  return {
    move,
    reach,
    targets,
    oddsAgainst: (id: string) => preview?.aims.find(({ monster }) => monster === id),
    setMove: (moveId: MoveId) => keep(withMove(moveId)),
    tap(id: string) {
      keep(withTap(id));
      if (move?.slots === 1) focusIfUsingKeys(".d20-moves .d20-roll > button");
    },
    roll: () => table.send({ ...command, targets }),
  };
}

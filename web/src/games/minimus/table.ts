import { type Table, useTable } from "@shell";
import type { ActorView, Command, Previews, StoryView, Tools, View } from "./types.gen";

export type MinimusTable = Table<View, Command, Previews, Tools>;
export type Character = ActorView & { story: StoryView };

/** Whether one is a player's character and the other an NPC. */
export const areOpponents = (one: ActorView, other: ActorView) => !one.story !== !other.story;

export function useMinimus() {
  const table = useTable<MinimusTable>();
  const { view } = table;
  const characters = view.characters as Character[];
  const everyone = [...view.characters, ...view.npcs];
  const findActor = (id: string | null | undefined) => everyone.find((each) => each.id === id);
  const party = characters.filter(({ on_stage }) => on_stage);
  return {
    table,
    view,
    characters,
    party,
    findActor,
    gm: table.isHost,
    mine: characters.find(({ id }) => id === view.mine),
    nameOf: (id: string | null | undefined) => findActor(id)?.name ?? "Someone",

    /** Who sees what is written on someone's sheet, or said for them. */
    seenBy: (who: ActorView) => (who.hidden ? "you" : "everyone"),
    /** Those in view, other than `who`. */
    othersThan: (who: ActorView) =>
      [...view.npcs, ...party].filter((each) => each.on_stage && each.id !== who.id),
  };
}

export function useDesk() {
  const table = useTable<MinimusTable>();
  return { table, desk: table.view.desk };
}

/** For screens that only the GM is shown. */
export function useGm() {
  const { table, desk } = useDesk();
  if (!desk.gm) throw new Error("This screen is the GM's.");
  return { table, desk, gm: desk.gm };
}

/** A masked antagonist who waits unseen in a scene of their own, where to show them is to unmask them. */
export function isBehindTheScenes({ desk }: View, { hidden, person }: ActorView): boolean {
  const isMasked = desk.map.people.some(
    (each) => each.id === person && each.masked && !each.hidden,
  );
  return hidden && isMasked && !!desk.gm?.cards.some((card) => card.live && card.antagonists);
}

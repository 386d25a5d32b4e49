import { useD20 } from "../../table";
import type { Scene } from "../../types.gen";
import { useLatestLines } from "./Latest";

export type Headline = Pick<Scene, "title" | "text" | "picture">;

/**
 * What fills the screen while no scene is set: a fight, a rest or a level that has just gone by,
 * with the rest of that `news`, or else the newest shared note.
 */
export function useHeadline(): { scene?: Headline; news: string[] } {
  const { notes } = useD20().view;
  const news = useLatestLines(/^(fight|rest|level)$/).map((line) => line.text);
  if (news.length) return { scene: { title: news[0], text: "", picture: "" }, news: news.slice(1) };
  return { scene: notes.findLast((note) => !note.secret), news };
}

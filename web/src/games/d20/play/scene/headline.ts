import { useD20 } from "../../table";
import type { Scene } from "../../types.gen";
import { useLatestLines } from "./Latest";

export type Headline = Pick<Scene, "title" | "text" | "picture">;

export const isSet = ({ title, text, picture }: Headline) => !!(title || text || picture);

/**
 * What fills the screen between fights: the GM's scene, or else the newest shared note.
 * `news` tells of a fight, a rest or a level that has just gone by.
 */
export function useHeadline(): { scene?: Headline; news: string[] } {
  const { scene, notes } = useD20().view;
  const news = useLatestLines(/^(fight|rest|level)$/).map((line) => line.text);
  if (isSet(scene)) return { scene, news };
  if (news.length) return { scene: { title: news[0], text: "", picture: "" }, news: news.slice(1) };
  return { scene: notes.findLast((note) => !note.secret), news };
}

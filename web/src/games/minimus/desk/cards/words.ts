/** What the desk calls a card, its outcome and its place on the W. */

import type { DeskView, SceneCardView } from "../../types.gen";

export const STROKES = ["Trouble", "Hope", "Disaster", "Climax"];

export type Result = NonNullable<SceneCardView["result"]>;

export const RESULT_NAMES: Record<Result, string> = {
  no_and: "No, and furthermore",
  yes_but: "Yes, but",
  no: "No",
  yes: "Yes",
  open: "Played",
};

/** A card's place in the file, from 1. */
export const numberOf = (desk: DeskView, id: string) =>
  (desk.gm?.cards.findIndex((each) => each.id === id) ?? 0) + 1;

/** What the table gets of a card as it is played. */
export const publicParts = ({ text }: SceneCardView) =>
  `its ${text.private_title ? "" : "title, "}picture and what is read aloud`;

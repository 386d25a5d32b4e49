/** What the desk calls a card, its outcome and its place on the W. */

import type { DeskView } from "../../types.gen";

export const STROKES = ["Trouble", "Hope", "Disaster", "Climax"];

export const RESULTS = {
  no_and: "No, and furthermore",
  yes_but: "Yes, but",
  no: "No",
  yes: "Yes",
  open: "Played",
};

export const numberOf = (desk: DeskView, id: string) =>
  (desk.gm?.cards.findIndex((each) => each.id === id) ?? 0) + 1;

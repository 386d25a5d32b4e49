import { STAGES } from "../constants.gen";
import type { Character } from "../table";

/** The stages in which a sheet is still being written, in order. */
export const STEPS = STAGES.filter((stage) => stage !== "ready");
export const STEP_NAMES: Record<(typeof STEPS)[number], string> = {
  events: "Five life events",
  skills: "Seven skills",
  abilities: "Two special abilities",
  choice: "A flaw or not",
  ranks: "Twelve ranks",
  ties: "People and goals",
};

/** Counts from 0. */
export const stepIndex = ({ story }: Character) => STAGES.indexOf(story.stage);

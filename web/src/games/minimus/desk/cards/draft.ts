/** A card's unsaved text, which waits on this device. */

import { changed } from "@shell";
import { READY_RESULTS, SceneCardTextBounds } from "../../constants.gen";
import { useGm } from "../../table";
import type { Ending, Link, SceneCardText, SceneCardView } from "../../types.gen";
import { useEdits } from "../forms/edits";

/** A link that is still in its form: under "card", or under the number of its outcome. */
export type OpenLinks = Record<string, Link | undefined>;

export const BLANK_CARD = {
  title: "",
  shot: "",
  picture: "",
  protagonists: [],
  want: "",
  problem: "",
  obstacle: "",
  dynamic: "",
  changes: [],
  tensioner: "",
  endings: [],
  cast: [],
  goals: [],
  flaws: [],
  npcs: [],
  notes: "",
  cut: false,
  cliffhanger: false,
  act: "",
  stroke: 0,
  private_title: false,
  unseen: [],
};
export const ENDINGS_PER_RESULT = SceneCardTextBounds.endings.maxItems / READY_RESULTS.length;

/** The card's outcomes in their places on the form, with blanks for those not yet written. */
export function withBlankEndings(endings: Ending[]): Ending[] {
  return READY_RESULTS.flatMap((result) => {
    const written = endings.filter((each) => each.result === result);
    const blank = { result, text: "", changes: [], leads_to: [] };
    return Array.from({ length: ENDINGS_PER_RESULT }, (_, index) => written[index] ?? blank);
  });
}

export const isComplete = ({ source, target }: Link) => !!source && !!target && source !== target;
export const isBegun = (link?: Link): link is Link =>
  !!(link?.source || link?.target || link?.reason);
export const isWritten = (each: Ending) =>
  each.text.trim() || each.changes.length || each.leads_to.length;

export const UNFINISHED_LINK =
  "A change to the map needs two different people. Finish it, or press Never mind.";

/** The changes, and the link that was filled in but not added to them. */
export const withOpenLink = (changes: Ending["changes"], link?: Link) =>
  isBegun(link) ? [...changes, { do: "draw" as const, link }] : changes;

/** Why the draft cannot be saved, or "" if it can. */
export function problemWith(text: SceneCardText, links: OpenLinks): string {
  if (!text.title.trim()) return "The card needs a title.";
  if (Object.values(links).some((link) => isBegun(link) && !isComplete(link)))
    return UNFINISHED_LINK;
  return "";
}

/** The card as it is saved: with the links still in their forms, and without what is blank. */
export function finishedText(text: SceneCardText, links: OpenLinks): SceneCardText {
  return {
    ...text,
    title: text.title.trim(),
    npcs: text.npcs.map((line) => line.trim()).filter(Boolean),
    changes: withOpenLink(text.changes, links.card),
    endings: text.endings
      .map((each, index) => ({ ...each, changes: withOpenLink(each.changes, links[index]) }))
      .filter(isWritten),
  };
}

export function useCardDraft(card?: SceneCardView) {
  const { gm } = useGm();
  const stored: SceneCardText = { ...BLANK_CARD, ...gm.new_card, ...card?.text };
  const saved = { ...stored, endings: withBlankEndings(stored.endings), links: {} as OpenLinks };
  const name = `desk:card:${card?.id ?? "new"}`;
  const { shown, unsaved, set, discard, send } = useEdits(name, saved, { isNew: !card });
  const { links, ...text } = shown;

  const save = () => {
    const finished = finishedText(text, links);
    // The links leave their forms, so that saving again cannot add them twice.
    const sent = changed({ ...finished, endings: withBlankEndings(finished.endings) }, saved);
    const only = card && Object.keys(sent);
    return send({ type: "write_card", card: card?.id, text: finished, only }, sent);
  };
  const setLink = (place: string | number, link?: Link) =>
    set({ links: { ...links, [place]: link } });
  return { text, links, unsaved, problem: problemWith(text, links), set, setLink, save, discard };
}

export type CardDraft = ReturnType<typeof useCardDraft>;

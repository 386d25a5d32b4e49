/** A card's unsaved text, which waits on this device. */

import { changed } from "@shell";
import { useGm } from "../../table";
import type { Ending, Link, SceneCardText, SceneCardView } from "../../types.gen";
import { useEdits } from "../forms/edits";

/** A link that is still in its form: under "card", or under the number of its outcome. */
export type OpenLinks = Record<string, Link | undefined>;

export const BLANK = {
  title: "",
  shot: "",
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
};
const SLOTS = ["no_and", "no_and", "yes_but", "yes_but"] as const;

/** The card's outcomes in their four places, with blanks for those not yet written. */
function fourEndings(endings: Ending[]): Ending[] {
  return SLOTS.map(
    (result, index) =>
      endings.filter((each) => each.result === result)[index % 2] ?? {
        result,
        text: "",
        changes: [],
        leads_to: [],
      },
  );
}

export const isWhole = ({ source, target }: Link) => !!source && !!target && source !== target;
const isBegun = (link?: Link): link is Link => !!(link?.source || link?.target || link?.reason);
const isWritten = (each: Ending) =>
  each.text?.trim() || each.changes?.length || each.leads_to?.length;

export function useCardDraft(card?: SceneCardView) {
  const { gm } = useGm();
  const stored: Required<SceneCardText> = { ...BLANK, session: gm.session, ...card?.text };
  const saved = { ...stored, endings: fourEndings(stored.endings), links: {} as OpenLinks };
  const name = `desk:card:${card?.id ?? "new"}`;
  const { shown, unsaved, set, discard, send } = useEdits(name, saved, !card);
  const { links, ...text } = shown;

  let problem = "";
  if (!text.title.trim()) problem = "The card needs a title.";
  else if (Object.values(links).some((link) => isBegun(link) && !isWhole(link)))
    problem = "A change to the map needs two different people. Finish it, or press Never mind.";

  const drawing = (place: string | number) => {
    const link = links[place];
    return isBegun(link) ? [{ do: "draw" as const, link }] : [];
  };
  const save = () => {
    const whole = {
      ...text,
      title: text.title.trim(),
      npcs: text.npcs.map((line) => line.trim()).filter(Boolean),
      changes: [...text.changes, ...drawing("card")],
      endings: text.endings
        .map((each, index) => ({ ...each, changes: [...(each.changes ?? []), ...drawing(index)] }))
        .filter(isWritten),
    };
    // The links leave their forms, so that saving again cannot add them twice.
    const sent = changed({ ...whole, endings: fourEndings(whole.endings) }, saved);
    const only = card && Object.keys(sent);
    return send({ type: "write_card", card: card?.id, text: whole, only }, sent);
  };
  const setLink = (place: string | number, link?: Link) =>
    set({ links: { ...links, [place]: link } });
  return { text, links, unsaved, problem, set, setLink, save, discard };
}

export type CardDraft = ReturnType<typeof useCardDraft>;

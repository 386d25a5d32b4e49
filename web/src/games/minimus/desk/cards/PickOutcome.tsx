/** How the scene ends, and what that does to the map. */

import { Button, Choices, Dialog, TextField, Toggle, toast, useDraft } from "@shell";
import { useState } from "preact/hooks";
import { RESULTS, ResolveSceneCommandBounds } from "../../constants.gen";
import { labelled } from "../../parts/words";
import { useGm } from "../../table";
import type { Ending, Link } from "../../types.gen";
import { useCloseAfter } from "../forms/edits";
import { Audience } from "../forms/fields";
import { isBegun, isComplete, UNFINISHED_LINK, withOpenLink } from "./draft";
import { EndingWords } from "./IndexCard";
import { PlannedChanges } from "./PlannedChanges";
import { UnsavedCard } from "./PlayCard";
import type { Result } from "./words";

const CHOICE_NAMES: Record<Result, string> = {
  no: "No",
  no_and: "No, and furthermore…",
  yes_but: "Yes, but…",
  yes: "Yes: the story’s end",
  open: "Cut away",
};

/** The changes that the GM makes up on the spot, and the link that is still in its form. */
type Improvised = { changes: Ending["changes"]; link?: Link };

export type PickOutcomeProps = { scene: string; onClose: () => void };

export default function PickOutcome({ scene, onClose }: PickOutcomeProps) {
  const { table, desk, gm } = useGm();
  const card = gm.cards.find(({ live }) => live);
  const endings = card?.text.endings ?? [];
  const [choice, setChoice] = useState<number | Result | null>(endings.length ? null : "open");
  const [changeMap, setChangeMap] = useState(true);
  const [improvised, improvise] = useState<Improvised>({ changes: [] });
  const written = typeof choice === "number" ? choice : undefined;
  const [text, setText, clear] = useDraft(
    `desk:outcome:${scene}:${written ?? "own"}`,
    written === undefined ? "" : endings[written]?.text,
  );
  const changes = [
    ...(card?.changes ?? []),
    ...(written === undefined ? [] : (card?.ending_changes[written] ?? [])),
  ];
  const reworded = written !== undefined && text !== (endings[written]?.text ?? "");
  const closeAfter = useCloseAfter(onClose);
  const end = async () => {
    const { changes, link } = improvised;
    if (isBegun(link) && !isComplete(link)) return toast(UNFINISHED_LINK, "bad");
    const result = typeof choice === "string" ? choice : undefined;
    const command = { ending: written, result, text, change_map: changeMap };
    const answer = table.send({
      type: "resolve_scene",
      ...command,
      changes: withOpenLink(changes, link),
    });
    void closeAfter(answer);
    if (await answer) clear();
  };
  return (
    <Dialog
      wide
      title={card?.text.tensioner || "Did they solve the problem?"}
      onClose={onClose}
      footer={
        <>
          <Audience only="the question, this outcome and the open changes" />
          <Button kind="primary" disabled={choice === null} onClick={end}>
            End the scene
          </Button>
        </>
      }
    >
      <div class="stack">
        {card && <UnsavedCard card={card} />}
        {card && (
          <div class="desk-endings desk-outcomes">
            {endings.map((_, index) => (
              <button
                key={index}
                type="button"
                aria-pressed={choice === index}
                onClick={() => setChoice(index)}
              >
                <EndingWords card={card} desk={desk} index={index} />
              </button>
            ))}
          </div>
        )}
        <Choices<number | Result>
          label={endings.length ? "Or another outcome" : "The outcome"}
          value={choice}
          onChange={setChoice}
          options={labelled(RESULTS, CHOICE_NAMES)}
        />
        {choice !== null && (
          <TextField
            label="What the table reads after the question (optional)"
            multiline
            rows={2}
            {...ResolveSceneCommandBounds.text}
            hint={reworded && "These are your new words, not the card’s."}
            value={text}
            onValue={setText}
          />
        )}
        {changes.length > 0 && (
          <Toggle
            label="Make the card’s changes to the map"
            hint={changes.join(" ")}
            checked={changeMap}
            onChange={setChangeMap}
          />
        )}
        {choice !== null && (
          <PlannedChanges
            label="More changes to the map"
            {...ResolveSceneCommandBounds.changes}
            value={improvised.changes}
            onChange={(changes) => improvise((now) => ({ ...now, changes }))}
            link={improvised.link}
            onLink={(link) => improvise((now) => ({ ...now, link }))}
          />
        )}
      </div>
    </Dialog>
  );
}

/** The GM's cards beside the live scene: the one in play, or those to pull next. */

import { Button, Choices, Dialog, TextField, Toggle, useDraft } from "@shell";
import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import type { SceneCardView } from "../../types.gen";
import { LINE, useDesk, useGm } from "../table";
import { CardButtons } from "./CardsTab";
import { CardFace, EndingWords, type RESULTS, WholeCard } from "./IndexCard";
import { OpenCard } from "./OpenCard";

type Result = keyof typeof RESULTS;

export function CardPanel() {
  const { desk } = useDesk();
  if (!desk.gm) return null;
  const [latest] = desk.gm.told;
  return latest?.live ? <InPlay key={latest.scene} scene={latest.scene} /> : <ToPull />;
}

function ToPull() {
  const { desk, gm } = useGm();
  if (!gm.to_pull.length) return null;
  return (
    <section class="stack tight">
      <h2>{gm.told.length ? "Pull the next card" : "Play your first card"}</h2>
      {!gm.told.length && gm.story_so_far && (
        <details class="desk-inset">
          <summary>Before you start: the story so far (only you see it)</summary>
          <p class="desk-prose">{gm.story_so_far}</p>
        </details>
      )}
      <div class="desk-pile">
        {gm.to_pull.map(({ card: id, why }, index) => {
          const card = gm.cards.find((each) => each.id === id);
          return (
            card && (
              <CardFace key={id} card={card} desk={desk}>
                <CardButtons card={card} best={!index} />
                <small class="grow desk-why">{why}</small>
              </CardFace>
            )
          );
        })}
      </div>
      <OpenCard />
    </section>
  );
}

function InPlay({ scene }: { scene: string }) {
  const { desk, gm } = useGm();
  const [ending, setEnding] = useState(false);
  const card = gm.cards.find(({ live }) => live);
  return (
    <section class="stack tight" aria-label="Scene card">
      {card && <WholeCard card={card} desk={desk} playing />}
      <Button icon={Flag} onClick={() => setEnding(true)}>
        End with an outcome
      </Button>
      {ending && <PickOutcome scene={scene} card={card} onClose={() => setEnding(false)} />}
    </section>
  );
}

function PickOutcome(props: { scene: string; card?: SceneCardView; onClose: () => void }) {
  const { scene, card, onClose } = props;
  const { table, desk } = useGm();
  const endings = card?.text.endings ?? [];
  const [choice, setChoice] = useState<number | Result | null>(null);
  const [changeMap, setChangeMap] = useState(true);
  const written = typeof choice === "number" ? choice : undefined;
  const [text, setText, clear] = useDraft(
    `desk:outcome:${scene}:${written ?? "own"}`,
    written === undefined ? "" : endings[written]?.text,
  );
  const changes = [
    ...(card?.changes ?? []),
    ...(written === undefined ? [] : (card?.ending_changes[written] ?? [])),
  ];
  const end = async () => {
    const result = typeof choice === "string" ? choice : undefined;
    const command = { ending: written, result, text, change_map: changeMap };
    if (await table.send({ type: "resolve_scene", ...command })) clear();
  };
  return (
    <Dialog
      wide
      title={card?.text.tensioner || "Did they solve the problem?"}
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={choice === null} onClick={end}>
          End the scene
        </Button>
      }
    >
      <div class="stack">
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
          options={[
            { value: "no", label: "No" },
            { value: "no_and", label: "No, and furthermore…" },
            { value: "yes_but", label: "Yes, but…" },
            { value: "yes", label: "Yes: the story’s end" },
            { value: "open", label: "Cut away" },
          ]}
        />
        {choice !== null && (
          <TextField
            label="What the table reads after the question (optional)"
            multiline
            rows={2}
            maxLength={LINE}
            value={text}
            onValue={setText}
          />
        )}
        {changes.length > 0 && (
          <Toggle
            label="Change the map"
            hint={changes.join(" ")}
            checked={changeMap}
            onChange={setChangeMap}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Playing a card, and what the GM should know before the table hears of it. */

import { Button, Dialog, Notice, toast } from "@shell";
import { Play } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { useGm } from "../../table";
import type { SceneCardView } from "../../types.gen";
import { Audience } from "../forms/fields";
import { UnsavedNotice } from "../forms/SavedText";
import { useCardDraft } from "./draft";
import { publicParts } from "./words";

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & { card: string; onDone?: () => void };

/** Plays a card. It asks first if the card is unsaved, or the scene it ends will change the map. */
export function PlayCard({ card: id, onDone, ...look }: Props) {
  const { table, gm } = useGm();
  const card = gm.cards.find((each) => each.id === id);
  const draft = useCardDraft(card);
  const [asking, setAsking] = useState(false);
  const play = () => {
    setAsking(false);
    onDone?.();
    void table.send({ type: "play_card", card: id });
  };
  const needsConfirming =
    draft.unsaved || gm.cards.some(({ live, changes }) => live && changes.length);
  return (
    <>
      <Button icon={Play} {...look} onClick={() => (needsConfirming ? setAsking(true) : play())} />
      {asking && card && (
        <Dialog
          title={`Play “${card.text.title}”`}
          onClose={() => setAsking(false)}
          footer={
            <>
              <Button kind={draft.unsaved ? "plain" : "primary"} onClick={play}>
                {draft.unsaved ? "Play the old text" : "Play it"}
              </Button>
              {draft.unsaved && (
                <Button
                  kind="primary"
                  disabled={!!draft.problem}
                  onClick={async () => (await draft.save()) && play()}
                >
                  Save and play
                </Button>
              )}
            </>
          }
        >
          <div class="stack">
            {draft.unsaved && (
              <Notice tone="warn">
                You have not saved your changes to this card. {draft.problem}
              </Notice>
            )}
            <PendingChanges />
            <Audience only={`${publicParts(card)}, and any open changes`} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Warns of what the live card will do, beside a control that ends its scene with no outcome. */
export function PendingChanges() {
  const card = useGm().gm.cards.find(({ live }) => live);
  if (!card) return null;
  return (
    <>
      <UnsavedCard card={card} />
      {card.changes.length > 0 && (
        <Notice>
          When “{card.text.title}” ends, the map changes: {card.changes.join(" ")} To leave it
          alone, use End the scene.
        </Notice>
      )}
    </>
  );
}

export function UnsavedCard({ card }: { card: SceneCardView }) {
  const { unsaved, problem, save, discard } = useCardDraft(card);
  if (!unsaved) return null;
  return (
    <UnsavedNotice save={() => (problem ? toast(problem, "bad") : save())} discard={discard}>
      “{card.text.title}” has changes that are not saved. Its old text is in use.
    </UnsavedNotice>
  );
}

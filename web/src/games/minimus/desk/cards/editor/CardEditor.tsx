import { Button, Dialog, SeenBy, Toggle, toast, Unsaved } from "@shell";
import type { SceneCardView } from "../../../types.gen";
import { useCloseAfter } from "../../forms/edits";
import { useCardDraft } from "../draft";
import { CardParts, PartField } from "./CardParts";
import "./editor.css";

export type CardEditorProps = { card?: SceneCardView; onClose: () => void };

export default function CardEditor({ card, onClose }: CardEditorProps) {
  const draft = useCardDraft(card);
  const { text, set, problem } = draft;
  const discard = () => {
    draft.discard();
    onClose();
  };
  const closeAfter = useCloseAfter(onClose);
  const save = () => (problem ? toast(problem, "bad") : closeAfter(draft.save()));
  return (
    <Dialog
      wide
      title={card ? "Rewrite the card" : "A new scene card"}
      onClose={onClose}
      footer={
        <>
          {draft.unsaved && (
            <>
              <Unsaved />
              <Button kind="quiet" onClick={discard}>
                Discard changes
              </Button>
            </>
          )}
          <Button kind="primary" title="Ctrl+Enter" disabled={!text.title.trim()} onClick={save}>
            Save the card
          </Button>
        </>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Save is many presses of Tab away. */}
      <div
        class="stack"
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && text.title.trim() && save()
        }
      >
        <div class="stack tight">
          <PartField draft={draft} part="title" label="Title" autofocus={!card} />
          <Toggle
            label="The table sees the title"
            checked={!text.private_title}
            onChange={(shown) => set({ private_title: !shown })}
          />
        </div>
        <div class="grid desk-halves">
          <div class="desk-leaf is-private">
            <PartField
              draft={draft}
              part="notes"
              label="Private notes"
              placeholder="What is really going on"
              hint={<SeenBy who="you" />}
              multiline
            />
          </div>
          <div class="desk-leaf is-aloud">
            <PartField
              draft={draft}
              part="shot"
              label="Read aloud"
              placeholder="Goes on every screen and the TV when you play the card"
              hint={<SeenBy who="everyone" />}
              multiline
            />
          </div>
        </div>
        <CardParts card={card} draft={draft} />
      </div>
    </Dialog>
  );
}

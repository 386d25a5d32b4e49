import { Button, Delete, Dialog, IconButton, lazyPart, printOnly, useStored } from "@shell";
import { ArrowLeft, ArrowRight, Copy, Pencil, Printer } from "lucide-preact";
import { useGm } from "../../table";
import type { DeskView, SceneCardView } from "../../types.gen";
import { Audience } from "../forms/fields";
import type { CardEditorProps } from "./editor/CardEditor";
import { WholeCard } from "./IndexCard";
import { PlayCard, UnsavedCard } from "./PlayCard";
import { moveTo, nextPlace } from "./sorting";
import { publicParts } from "./words";

const CardEditor = lazyPart<CardEditorProps>(import.meta.glob("./editor/CardEditor.tsx"));

type Opened = { card?: string; editing?: boolean } | null;

/** The card that the GM has picked up. It is still in hand after a reload. */
export function useOpenCard() {
  return useStored<Opened>("desk:open-card", null);
}

export function printCards(desk: DeskView, cards: SceneCardView[]): void {
  printOnly(
    <div class="desk-printed">
      {cards.map((card) => (
        <WholeCard key={card.id} card={{ ...card, live: false, result: null }} desk={desk} />
      ))}
    </div>,
  );
}

export function CopyCard({ card, onDone }: { card: SceneCardView; onDone?: () => void }) {
  const { table } = useGm();
  if (!table.can("copy_card")) return null;
  const copy = async () => (await table.send({ type: "copy_card", card: card.id })) && onDone?.();
  return (
    <IconButton icon={Copy} size="small" label={`Duplicate ${card.text.title}`} onClick={copy} />
  );
}

export function OpenCard() {
  const { table, desk, gm } = useGm();
  const [opened, open] = useOpenCard();
  const close = () => open(null);
  const card = gm.cards.find(({ id }) => id === opened?.card);
  if (opened?.editing && (card || !opened.card)) return <CardEditor card={card} onClose={close} />;
  if (!card) return null;
  const at = gm.cards.indexOf(card);
  const [earlier, later] = [-1, 1].map((step) => nextPlace(gm.cards, card, step));
  return (
    <Dialog
      wide
      title={`Card ${at + 1}, play session ${card.text.session}`}
      onClose={close}
      footer={
        <>
          <Audience only={`${publicParts(card)}, once played`} />
          <Button icon={Pencil} onClick={() => open({ card: card.id, editing: true })}>
            Rewrite
          </Button>
          <PlayCard card={card.id} kind="primary" disabled={card.live} onDone={close}>
            {card.result ? "Play it again" : "Play it"}
          </PlayCard>
        </>
      }
    >
      <div class="stack">
        <UnsavedCard card={card} />
        <WholeCard card={card} desk={desk} />
        <div class="row tight">
          <Button
            size="small"
            icon={ArrowLeft}
            disabled={!earlier}
            onClick={() => earlier && table.send(moveTo(card, earlier))}
          >
            Earlier
          </Button>
          <Button
            size="small"
            icon={ArrowRight}
            disabled={!later}
            onClick={() => later && table.send(moveTo(card, later))}
          >
            Later
          </Button>
          <span class="grow" />
          <CopyCard card={card} onDone={close} />
          <IconButton
            icon={Printer}
            label="Print this card"
            onClick={() => printCards(desk, [card])}
          />
          <Delete
            iconOnly
            label="Throw this card away"
            question={`Throw away “${card.text.title}”?`}
            run={() => table.send({ type: "drop_card", card: card.id })}
          />
        </div>
      </div>
    </Dialog>
  );
}

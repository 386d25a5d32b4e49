import { Button, Delete, Dialog, IconButton, lazyPart, printOnly, useStored } from "@shell";
import { ArrowLeft, ArrowRight, Pencil, Printer } from "lucide-preact";
import { useGm } from "../../table";
import type { DeskView, SceneCardView } from "../../types.gen";
import { Audience } from "../forms/fields";
import type { CardEditorProps } from "./CardEditor";
import { WholeCard } from "./IndexCard";
import { PlayCard, UnsavedCard } from "./PlayCard";

const CardEditor = lazyPart<CardEditorProps>(import.meta.glob("./CardEditor.tsx"));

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

export function OpenCard() {
  const { table, desk, gm } = useGm();
  const [opened, open] = useOpenCard();
  const close = () => open(null);
  const card = gm.cards.find(({ id }) => id === opened?.card);
  if (opened?.editing && (card || !opened.card)) return <CardEditor card={card} onClose={close} />;
  if (!card) return null;
  const at = gm.cards.indexOf(card);
  const swapWithNext = (first: number) =>
    table.send({ type: "move_card", card: gm.cards[first + 1].id, before: gm.cards[first].id });
  return (
    <Dialog
      wide
      title={`Card ${at + 1}, play session ${card.text.session}`}
      onClose={close}
      footer={
        <>
          <Audience only="its title, shot and picture, once played" />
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
            disabled={at === 0}
            onClick={() => swapWithNext(at - 1)}
          >
            Earlier
          </Button>
          <Button
            size="small"
            icon={ArrowRight}
            disabled={at === gm.cards.length - 1}
            onClick={() => swapWithNext(at)}
          >
            Later
          </Button>
          <span class="grow" />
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

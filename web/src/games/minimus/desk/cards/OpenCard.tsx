import { Button, Delete, Dialog, IconButton, printOnly, useStored } from "@shell";
import { ArrowLeft, ArrowRight, Pencil, Play, Printer } from "lucide-preact";
import { useGm } from "../../table";
import type { DeskView, SceneCardView } from "../../types.gen";
import { CardEditor } from "./CardEditor";
import { WholeCard } from "./IndexCard";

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
  const swap = (first: number) =>
    table.send({ type: "move_card", card: gm.cards[first + 1].id, before: gm.cards[first].id });
  const play = () => {
    close();
    void table.send({ type: "play_card", card: card.id });
  };
  return (
    <Dialog
      wide
      title={`Card ${at + 1}, play session ${card.text.session}`}
      onClose={close}
      footer={
        <>
          <Button icon={Pencil} onClick={() => open({ card: card.id, editing: true })}>
            Rewrite
          </Button>
          <Button kind="primary" icon={Play} disabled={card.live} onClick={play}>
            {card.result ? "Play it again" : "Play it"}
          </Button>
        </>
      }
    >
      <div class="stack">
        <WholeCard card={card} desk={desk} />
        <div class="row tight">
          <Button size="small" icon={ArrowLeft} disabled={!at} onClick={() => swap(at - 1)}>
            Earlier
          </Button>
          <Button
            size="small"
            icon={ArrowRight}
            disabled={at === gm.cards.length - 1}
            onClick={() => swap(at)}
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

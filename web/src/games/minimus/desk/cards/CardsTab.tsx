import {
  Button,
  Choices,
  cx,
  Delete,
  Empty,
  IconButton,
  TextField,
  Unsaved,
  useStored,
} from "@shell";
import { GripVertical, Pencil, Plus, Printer, StickyNote } from "lucide-preact";
import { SceneCardTextBounds } from "../../constants.gen";
import { useGm } from "../../table";
import type { DeskOfGm, SceneCardView } from "../../types.gen";
import { useAddForm } from "../forms/edits";
import { Form } from "../forms/fields";
import "./filing.css";
import { BLANK_CARD, useCardDraft } from "./draft";
import { CardFace } from "./IndexCard";
import { CopyCard, printCards, useOpenCard } from "./OpenCard";
import { PlayCard } from "./PlayCard";
import { useSorting } from "./sorting";
import { numberOf } from "./words";

type Pile = { name: string; cards: SceneCardView[]; empty?: string };

function bySession({ cards }: DeskOfGm): Pile[] {
  const sessions = [...new Set(cards.map(({ text }) => text.session))].sort((a, b) => a - b);
  return sessions.map((session) => ({
    name: `Play session ${session}`,
    cards: cards.filter(({ text }) => text.session === session),
  }));
}

function byPlayer({ cards, characters }: DeskOfGm): Pile[] {
  const piles = characters.map(({ id, name, player }) => ({
    name: player ? `${name} (${player})` : name,
    cards: cards.filter(({ text }) => text.protagonists?.includes(id)),
    empty: "No scene is for them yet.",
  }));
  const rest = cards.filter((card) => !piles.some((pile) => pile.cards.includes(card)));
  return [
    ...piles,
    { name: "The antagonist", cards: rest.filter((card) => card.antagonists) },
    { name: "Nobody in particular", cards: rest.filter((card) => !card.antagonists) },
  ];
}

export function CardsTab() {
  const { table, desk, gm } = useGm();
  const [, open] = useOpenCard();
  const [sort, setSort] = useStored<"session" | "player">("desk:sort", "session");
  const { value: title, set: setTitle, send } = useAddForm("draft:desk:jot", "");
  const jot = () => send({ type: "write_card", text: { ...BLANK_CARD, title, ...gm.new_card } });
  const hasUnsavedCard = useCardDraft().unsaved;
  const sorting = useSorting();
  const piles = sort === "session" ? bySession(gm) : byPlayer(gm);
  return (
    <div class="stack">
      <div class="row">
        <Button kind="primary" icon={Plus} onClick={() => open({ editing: true })}>
          {hasUnsavedCard ? "Finish your unsaved card" : "Write a card"}
        </Button>
        <Form submit={jot} class="row desk-jot">
          <TextField
            class="grow"
            label="Jot down a title"
            hideLabel
            placeholder="Or jot down just a title"
            {...SceneCardTextBounds.title}
            value={title}
            onValue={setTitle}
          />
          <Button type="submit" disabled={!title.trim()}>
            Add
          </Button>
        </Form>
        {gm.cards.length > 0 && (
          <Choices
            label="Sort the cards"
            hideLabel
            value={sort}
            onChange={setSort}
            options={[
              { value: "session", label: "By session" },
              { value: "player", label: "By player" },
            ]}
          />
        )}
      </div>
      {!gm.cards.length && (
        <Empty icon={StickyNote} title="No scene cards yet">
          Have three or four ready for each hour of play. A title is enough to begin with.
        </Empty>
      )}
      {gm.cards.length > 0 &&
        piles
          .filter(({ cards, empty }) => cards.length || empty)
          .map(({ name, cards, empty }, index) => (
            <section key={index} class="stack tight">
              <div class="row">
                <h2>{name}</h2>
                {cards.length > 0 && (
                  <IconButton
                    icon={Printer}
                    size="small"
                    label={`Print the cards: ${name}`}
                    onClick={() => printCards(desk, cards)}
                  />
                )}
              </div>
              {!cards.length && <p class="muted">{empty}</p>}
              <div class="desk-pile">
                {cards.map((card) => (
                  <Filed
                    key={card.id}
                    card={card}
                    sorting={sort === "session" ? sorting : undefined}
                  />
                ))}
              </div>
            </section>
          ))}
      {sorting.held && (
        <div
          class="desk-held"
          style={{ translate: `${sorting.held.at[0]}px ${sorting.held.at[1]}px` }}
        >
          {sorting.held.card.text.title}
        </div>
      )}
      {table.can("clear_played_cards") && (
        <Delete
          label="Clear away the played cards"
          question="Throw away every played card? The journal keeps what happened."
          run={() => table.send({ type: "clear_played_cards" })}
        />
      )}
    </div>
  );
}

type FiledProps = { card: SceneCardView; sorting?: ReturnType<typeof useSorting> };

/** A card in a pile. Only the piles by play session can be put in order. */
function Filed({ card, sorting }: FiledProps) {
  const { desk, gm } = useGm();
  const [, open] = useOpenCard();
  const { title, session } = card.text;
  const grip = sorting && gm.cards.length > 1 && (
    <IconButton
      icon={GripVertical}
      size="small"
      class="desk-grip"
      data-repeatable
      label={`Move card ${numberOf(desk, card.id)}, ${title}: drag it, or use the arrow keys`}
      {...sorting.grip(card)}
    />
  );
  return (
    <div
      class={cx("desk-filed", sorting?.held?.card.id === card.id && "is-held")}
      data-sorts={card.id}
      data-lands={sorting?.sideOf(card)}
    >
      <CardFace card={card} desk={desk} grip={grip}>
        <CardButtons card={card} />
        <span class="grow" />
        {!sorting && <small>session {session}</small>}
        <CopyCard card={card} />
        <IconButton
          icon={Pencil}
          size="small"
          label={`Rewrite ${title}`}
          onClick={() => open({ card: card.id, editing: true })}
        />
      </CardFace>
    </div>
  );
}

export function CardButtons({ card }: { card: SceneCardView }) {
  const { unsaved } = useCardDraft(card);
  const [, open] = useOpenCard();
  const { title } = card.text;
  return (
    <>
      {!card.live && !card.result && (
        <PlayCard card={card.id} size="small" aria-label={`Play ${title}`}>
          Play
        </PlayCard>
      )}
      <Button
        size="small"
        kind="quiet"
        aria-label={`Read ${title}`}
        onClick={() => open({ card: card.id })}
      >
        Read
      </Button>
      {unsaved && <Unsaved>Not saved</Unsaved>}
    </>
  );
}

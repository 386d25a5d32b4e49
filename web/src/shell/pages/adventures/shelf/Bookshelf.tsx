/** The adventures that we ship. A book shows only what its players will be told. */

import { useState } from "preact/hooks";
import { counted } from "../../../lib/words";
import type { GameInfo, ShelfEntry } from "../../../types.gen";
import { cardOf } from "../../cards";
import { StartAdventure } from "./StartAdventure";
import "./shelf.css";

type Props = { adventures: ShelfEntry[]; games: GameInfo[] };

function Book({ adventure, game }: { adventure: ShelfEntry; game?: GameInfo }) {
  const { Emblem } = cardOf(adventure.game);
  const [open, setOpen] = useState(false);
  return (
    <li data-game={adventure.game}>
      <button type="button" class="book" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="book-genre">{adventure.genre}</span>
        <span class="book-title">{adventure.title}</span>
        <span class="book-seal box-art">
          <Emblem />
        </span>
      </button>
      <div class="book-label">
        <p class="eyebrow">
          {game?.title} · {counted(adventure.sessions, "evening")}
        </p>
        <p>{adventure.blurb}</p>
      </div>
      {open && <StartAdventure adventure={adventure} onClose={() => setOpen(false)} />}
    </li>
  );
}

export function Bookshelf({ adventures, games }: Props) {
  if (!adventures.length) return null;
  return (
    <section class="stack">
      <h2>Or take a story off the shelf</h2>
      <ul class="bookshelf plain-list">
        {adventures.map((adventure) => (
          <Book
            key={adventure.id}
            adventure={adventure}
            game={games.find(({ id }) => id === adventure.game)}
          />
        ))}
      </ul>
    </section>
  );
}

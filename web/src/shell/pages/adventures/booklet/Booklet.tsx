/** An adventure on paper: a title page, the contents, and its chapters in two columns. */

import { Megaphone } from "lucide-preact";
import { cx } from "../../../lib/words";
import { serverInfo } from "../../../net/server";
import Formatted from "../../../parts/text/Formatted";
import { Picture } from "../../../pictures/Picture";
import { printOnly } from "../../../pictures/print";
import { cardOf } from "../../cards";
import { type Block, outlineOf, type Part } from "./outline";
import "../../../parts/text/markdown.css";
import "./booklet.css";

/** In characters. A shorter fact or part is never split, and a longer chapter starts a page. */
const LENGTHS = { shortFact: 400, keptWhole: 1400, ownPage: 5000 };
const HEADINGS = ["h2", "h3", "h4"] as const;

function lengthOf({ blocks, parts }: Part): number {
  const own = blocks.map((block) => (block.kind === "picture" ? 500 : block.markdown.length + 30));
  return [...own, ...parts.map(lengthOf)].reduce((sum, each) => sum + each, 0);
}

function Printed({ block }: { block: Block }) {
  if (block.kind === "picture") return <Picture picture={block.picture} size="large" alt="" />;
  if (block.kind === "aloud")
    return (
      <div class="booklet-aloud markdown">
        <span class="eyebrow">
          <Megaphone aria-hidden="true" /> Read aloud
        </span>
        <Formatted text={block.markdown} />
      </div>
    );
  return (
    <div
      class={cx("booklet-fact markdown", block.markdown.length < LENGTHS.shortFact && "is-whole")}
    >
      {block.label && <b>{block.label}: </b>}
      <Formatted text={block.markdown} />
    </div>
  );
}

const printAll = (blocks: Block[]) =>
  blocks.map((block, index) => <Printed key={index} block={block} />);

/**
 * A browser cannot tell which page a part is on, so the contents go by keys such as "C2".
 * Chapters have letters, because their titles have numbers of their own.
 */
function Key({ place: [chapter, part] }: { place: number[] }) {
  const letter = String.fromCharCode(65 + ((chapter - 1) % 26)).repeat(Math.ceil(chapter / 26));
  return <span class="booklet-key">{`${letter}${part ?? "."}`}</span>;
}

function Section({ part, place }: { part: Part; place: number[] }) {
  const Heading = HEADINGS[Math.min(place.length, HEADINGS.length) - 1];
  const length = lengthOf(part);
  const startsPage = place.length === 1 && length > LENGTHS.ownPage;
  return (
    <section class={cx(length < LENGTHS.keptWhole && "is-whole", startsPage && "is-long")}>
      <Heading>
        {place.length < 3 && <Key place={place} />} {part.title}
      </Heading>
      <div>
        {printAll(part.blocks)}
        {part.parts.map((each, index) => (
          <Section key={index} part={each} place={[...place, index + 1]} />
        ))}
      </div>
    </section>
  );
}

function Contents({ parts, place }: { parts: Part[]; place: number[] }) {
  return (
    <ol class="plain-list">
      {parts.map((part, index) => (
        <li key={index}>
          <Key place={[...place, index + 1]} /> {part.title}
          {!place.length && <Contents parts={part.parts} place={[index + 1]} />}
        </li>
      ))}
    </ol>
  );
}

function Booklet({ whole, game, gameTitle }: { whole: Part; game: string; gameTitle?: string }) {
  const { Emblem } = cardOf(game);
  // The cover lies on the table, so it holds only what the players are told.
  const premise = whole.blocks.find((block) => block.kind === "aloud");
  const blocks = whole.blocks.filter((block) => block !== premise);
  const chapters = whole.parts;
  return (
    <article class="booklet" data-game={game}>
      <header>
        <p class="eyebrow">{gameTitle}</p>
        <h1>{whole.title}</h1>
        <div class="box-art">
          <Emblem />
        </div>
        {premise && <Formatted text={premise.markdown} />}
        <small>The pages that follow are for the GM alone.</small>
      </header>
      {chapters.length > 0 && (
        <nav>
          <h2>Contents</h2>
          <Contents parts={chapters} place={[]} />
        </nav>
      )}
      {blocks.length > 0 && (
        <section>
          <h2>Before you begin</h2>
          <div>{printAll(blocks)}</div>
        </section>
      )}
      {chapters.map((part, index) => (
        <Section key={index} part={part} place={[index + 1]} />
      ))}
    </article>
  );
}

export async function printBooklet(markdown: string, game: string, unprinted: string[] = []) {
  const gameTitle = (await serverInfo()).games.find(({ id }) => id === game)?.title;
  const whole = outlineOf(markdown, ["Game", ...unprinted]);
  await printOnly(<Booklet whole={whole} game={game} gameTitle={gameTitle} />);
}

/** A campaign's cover, an evening's end, and the ending. */

import { Markdown, OfferButton } from "@shell";
import { RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Campfire } from "../art/Campfire";
import { HeroEmblem } from "../art/Emblem";
import { Company } from "../play/computer/Company";
import { useD20 } from "../table";
import type { Visit } from "../types.gen";
import { Banner, COVER } from "./backdrops/Banner";

/** Before the first scene: the premise and the party, or `children` in their place. */
export function Cover({ children }: { children?: ComponentChildren }) {
  const table = useD20();
  const { story } = table.view;
  return (
    <article class="d20-tale" aria-label="The campaign">
      <Banner of={COVER} />
      <div class="d20-page">
        <h2>{story.title || table.title}</h2>
        {children ?? (
          <>
            <Markdown text={story.premise} class="d20-opening" />
            <Company />
          </>
        )}
      </div>
    </article>
  );
}

export function Trail({ visits }: { visits: Visit[] }) {
  return (
    <ol class="d20-trail">
      {visits.map(({ title, deeds }, index) => (
        <li key={index}>
          <b>{title}</b> <small>{deeds.join(" · ")}</small>
        </li>
      ))}
    </ol>
  );
}

export function Closing() {
  const table = useD20();
  const { story, session, sessions, level, next_level, heroes } = table.view;
  if (!story.closed && !story.ending) return null;
  const party = heroes.filter((hero) => hero.sheet && !hero.away);
  return (
    <section class="d20-closing" aria-label={story.ending ? "The end" : "The evening's end"}>
      {story.ending ? (
        <div class="d20-company-row">
          {party.map((hero) => (
            <span key={hero.id}>
              <HeroEmblem hero={hero} />
              {hero.name}
            </span>
          ))}
        </div>
      ) : (
        <Campfire />
      )}
      <p class="eyebrow">
        {story.ending
          ? "The end"
          : `Here ends evening ${session} of ${Math.max(session, sessions)}`}
      </p>
      <h3>{story.ending || story.evening}</h3>
      <Trail visits={story.trail.filter((visit) => visit.session === session)} />
      <p>
        {story.ending
          ? "Other heroes and other choices would tell it differently."
          : `A good place to stop: the table keeps everything.${next_level > level ? ` Next time, the heroes are level\u00a0${next_level}.` : ""}`}
      </p>
      <OfferButton offer={table.offer("play_again")} icon={RotateCcw} />
    </section>
  );
}

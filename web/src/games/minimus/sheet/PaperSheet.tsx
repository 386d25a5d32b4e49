/** A sheet to print, with room to keep score in pencil. Paper lies about, so it has no secrets. */

import { Markdown, Picture, signed } from "@shell";
import type { ComponentChildren } from "preact";
import { BOOST, FREE_USES, MAX_GOAL_BENNIES } from "../constants.gen";
import type { ActorView } from "../types.gen";
import { describeBond } from "./Story";

/** As many as fit on a line. */
const BENNIE_BOXES = 14;

const boxes = (count: number, filled = 0) => (
  <span class="mm-boxes">{"●".repeat(filled) + "○".repeat(Math.max(count - filled, 0))}</span>
);

function Block({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="mm-part print-card">
      <h3 class="mm-part-head eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function PaperSheet({ actor }: { actor: ActorView }) {
  const { story } = actor;
  const told = [story?.secret, story?.second_secret].filter((each) => each?.known_to === "table");
  return (
    <article class="mm-paper print-page">
      <header>
        <Picture picture={actor.picture} size="large" alt="" />
        <div>
          <h2>
            {actor.name} <small>{story?.role}</small>
          </h2>
          <Markdown text={story?.introduction ?? ""} />
        </div>
      </header>
      <div class="mm-sheet-columns">
        <Block title="Skills">
          <ul class="mm-ranked">
            {actor.skills.map(({ name, rank }) => (
              <li key={name}>
                <span>{name}</span> <b>{signed(rank)}</b>
              </li>
            ))}
            <li>
              <span>Anything else</span> <b>{signed(actor.rank_otherwise)}</b>
            </li>
          </ul>
        </Block>
        <Block title="Special abilities (two free uses a session)">
          {actor.abilities.map(({ name }) => (
            <p key={name}>
              <b>{name}</b> {boxes(FREE_USES)}
            </p>
          ))}
        </Block>
        <Block title="Bennies">
          <p>{actor.bennies > BENNIE_BOXES ? actor.bennies : boxes(BENNIE_BOXES, actor.bennies)}</p>
        </Block>
        <Block title="Goals">
          {actor.goals.map(({ id, text, bennies }) => (
            <p key={id}>
              {boxes(MAX_GOAL_BENNIES, bennies)} {text}
            </p>
          ))}
        </Block>
        <Block title="Equipment">
          {actor.items.map(({ id, name, facts, details }) => (
            <p key={id}>
              <b>{name}</b> {facts}{" "}
              {details.map((detail) => (
                <span key={detail.id} class="mm-block">
                  {boxes(1)} {detail.text}
                </span>
              ))}
            </p>
          ))}
        </Block>
        <Block title="Wounds (the highest is your penalty)">
          {actor.wounds.map(({ id, level, words }) => (
            <p key={id}>
              <b>Level {level}</b> {words}
            </p>
          ))}
          <div class="mm-ruled" />
        </Block>
        {story && (
          <>
            <Block title="Flaw">{story.flaw || "None."}</Block>
            <Block title="Relationships">
              {story.relationships.map((person) => (
                <p key={person.id}>
                  <b>{person.name}</b> <i>{describeBond(person, "you")}</i> {person.can_do}
                </p>
              ))}
            </Block>
            <Block title="Life events">
              <ol class="mm-events">
                {story.events.map((event, index) => (
                  <li key={index}>{event}</li>
                ))}
              </ol>
            </Block>
            <Block title="Secrets (those still kept are not printed)">
              {told.map((secret, index) => (
                <Markdown key={index} text={secret?.text ?? ""} />
              ))}
              <div class="mm-ruled" />
            </Block>
          </>
        )}
      </div>
      <Block title="At the table">
        <p>
          <b>A roll:</b> d20 + skill + 1 for each detail that you describe, against 8 (average), 12
          (hard), 16 (difficult), 20 (heroic) or another's roll.
        </p>
        <p>
          <b>A bennie:</b> a reroll, +{BOOST} on a skill for a scene, or one more use of an ability.
          Earn them with your flaw, your goals and failures well told.
        </p>
      </Block>
    </article>
  );
}

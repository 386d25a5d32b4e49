/** A scene card as an index card. These take plain data, so they also print. */

import { cx, listed, Markdown, Picture } from "@shell";
import type { ComponentChildren } from "preact";
import type { DeskView, SceneCardView } from "../../types.gen";
import { numberOf, RESULT_NAMES } from "./words";
import "./cards.css";

/** `grip` goes in the card's corner. */
type Props = { card: SceneCardView; desk: DeskView; grip?: ComponentChildren };

const GIST_LENGTH = 240;

function names(desk: DeskView, ids: string[] = []): string {
  return listed(ids.map((id) => desk.map.people.find((each) => each.id === id)?.name ?? ""));
}

function Frame({ card, desk, grip, children }: Props & { children: ComponentChildren }) {
  const { text, result, live } = card;
  const marks = [
    text.cut && "Cut scene",
    card.antagonists && !text.cut && "Antagonist",
    text.cliffhanger && "Cliffhanger",
    live ? "Playing now" : result && RESULT_NAMES[result],
  ].filter(Boolean);
  return (
    <article
      class={cx(
        "desk-card print-card",
        card.antagonists && "is-antagonists",
        result && "is-played",
        live && "is-live",
      )}
    >
      <header>
        <span class="desk-card-number num">{numberOf(desk, card.id)}</span>
        <h3 class="grow">{text.title}</h3>
        {grip}
        {marks.length > 0 && <span class="eyebrow">{marks.join(" · ")}</span>}
      </header>
      {children}
    </article>
  );
}

type FaceProps = Props & { covered?: boolean; children?: ComponentChildren };

export function CardFace({ card, desk, grip, covered, children }: FaceProps) {
  const { protagonists, problem, shot, notes, picture } = card.text;
  return (
    <Frame card={card} desk={desk} grip={grip}>
      {!covered && (
        <div class="desk-card-gist">
          <Picture picture={picture} alt="" />
          {!!protagonists?.length && <b>{names(desk, protagonists)}. </b>}
          <Markdown text={problem || shot || notes.slice(0, GIST_LENGTH)} />
        </div>
      )}
      {children && <footer class="row tight">{children}</footer>}
    </Frame>
  );
}

/** `playing` leaves out what the live scene and its ending already show. */
export function WholeCard({ card, desk, playing }: Props & { playing?: boolean }) {
  const { text } = card;
  const goals = desk.map.people.flatMap((each) => each.goals ?? []);
  const flawed = desk.gm?.characters.filter(({ id, flaw }) => flaw && text.flaws?.includes(id));
  const parts: [string, (string | undefined | false)[]][] = [
    ["Read aloud", [!playing && text.shot]],
    ["Private notes", [text.notes]],
    ["For", [[names(desk, text.protagonists), text.want].filter(Boolean).join(": ")]],
    ["With", [names(desk, text.cast)]],
    ["Unseen", [!playing && names(desk, text.unseen)]],
    ["Problem", [text.problem]],
    ["Obstacle", [text.obstacle]],
    ["NPCs", playing ? [] : (text.npcs ?? [])],
    ["Map", [text.dynamic, ...card.changes.map((each) => `→ ${each}`)]],
    ["Question", [text.tensioner]],
    ["Goals", goals.filter(({ id }) => text.goals?.includes(id)).map((each) => each.text)],
    ["Flaws", flawed?.map(({ name, flaw }) => `${name}: ${flaw}`) ?? []],
  ];
  return (
    <Frame card={card} desk={desk}>
      {!playing && <Picture class="desk-card-picture" picture={text.picture} size="large" alt="" />}
      <dl>
        {parts
          .filter(([, lines]) => lines.some(Boolean))
          .map(([name, lines]) => (
            <div key={name}>
              <dt class="eyebrow">{name}</dt>
              <dd>{lines.map((line, index) => line && <Markdown key={index} text={line} />)}</dd>
            </div>
          ))}
      </dl>
      {!playing && !!text.endings?.length && (
        <ul class="plain-list desk-endings">
          {text.endings.map((_, index) => (
            <li key={index}>
              <EndingWords card={card} desk={desk} index={index} />
            </li>
          ))}
        </ul>
      )}
    </Frame>
  );
}

export function EndingWords({ card, desk, index }: Props & { index: number }) {
  const ending = card.text.endings?.[index];
  if (!ending) return null;
  const next = ending.leads_to?.map((id) => numberOf(desk, id)).join(" or ");
  return (
    <>
      <b>{RESULT_NAMES[ending.result]}</b> {card.ending_words[index]}
      <small>
        {card.ending_changes[index].map((each) => `→ ${each} `)}
        {next && `Then card ${next}.`}
      </small>
    </>
  );
}

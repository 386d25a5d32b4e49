/** The GM's cards beside the live scene: the one in play, or those to pull next. */

import { Markdown, Secret, Unsaved, usePhone } from "@shell";
import { useGm } from "../../table";
import { useTextDraft } from "../forms/SavedText";
import { CardButtons } from "./CardsTab";
import { CardFace, WholeCard } from "./IndexCard";
import { OpenCard } from "./OpenCard";
import { UnsavedCard } from "./PlayCard";

/** A phone lies on the table during play, so there a card's words take a press to read. */
export default function CardPanel() {
  const { desk } = useGm();
  const phone = usePhone();
  const card = desk.gm?.cards.find(({ live }) => live);
  if (!card) return desk.gm?.told[0]?.live ? null : <ToPull covered={phone} />;
  const whole = <WholeCard card={card} desk={desk} playing />;
  return (
    <>
      <UnsavedCard card={card} />
      {phone ? <Secret label="Your card">{whole}</Secret> : whole}
    </>
  );
}

function ToPull({ covered }: { covered: boolean }) {
  const { desk, gm } = useGm();
  const [story = gm.story_so_far] = useTextDraft("story");
  if (!gm.to_pull.length) return null;
  return (
    <section class="stack tight">
      <h2>{gm.told.length ? "Pull the next card" : "Play your first card"}</h2>
      {!gm.told.length && story && (
        <details class="desk-inset">
          <summary>What is really going on (only you see it)</summary>
          <Markdown text={story} />
          {story !== gm.story_so_far && <Unsaved>Not saved: see Plot</Unsaved>}
        </details>
      )}
      <div class="desk-pile">
        {gm.to_pull.map(({ card: id, why }) => {
          const card = gm.cards.find((each) => each.id === id);
          return (
            card && (
              <CardFace key={id} card={card} desk={desk} covered={covered}>
                <CardButtons card={card} />
                <small class="grow desk-why">{why}</small>
              </CardFace>
            )
          );
        })}
      </div>
      <OpenCard />
    </section>
  );
}

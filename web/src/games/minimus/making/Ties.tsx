/** The last step: three people, two goals and a secret, asked for one at a time. */

import { OfferButton, OfferForm } from "@shell";
import { STARTING_GOALS, STARTING_RELATIONSHIPS } from "../constants.gen";
import { useAttention } from "../parts/attention";
import { SECRET_SEEN_BY, Secrets, writeSecretOffer } from "../sheet/Secrets";
import { addGoalOffer, addPersonOffer, Goals, Relationships } from "../sheet/Story";
import { type Character, type MinimusTable, useMinimus } from "../table";
import { Past } from "./Past";

/** What the sheet lacks next, with the form that asks for it. */
function nextQuestion(table: MinimusTable, character: Character) {
  const { story, goals } = character;
  const people = story.relationships.length;
  if (people < STARTING_RELATIONSHIPS)
    return {
      title: `Person ${people + 1} of ${STARTING_RELATIONSHIPS}`,
      hint: "Who shared your life events? Two like you, and one does not.",
      offer: addPersonOffer(table, character, "Add this person"),
    };
  if (goals.length < STARTING_GOALS)
    return {
      title: `Goal ${goals.length + 1} of ${STARTING_GOALS}`,
      hint: "Something that will take a few evenings, and push you to act.",
      offer: addGoalOffer(table, character, "Add this goal"),
    };
  if (!story.secret && !story.secret_withheld)
    return {
      title: "A secret",
      hint: "It will come up in play.",
      seenBy: SECRET_SEEN_BY,
      offer: writeSecretOffer(table, character, "Keep this secret"),
    };
}

export function Ties({ character }: { character: Character }) {
  const { table } = useMinimus();
  const { story, goals } = character;
  const next = nextQuestion(table, character);
  const ref = useAttention<HTMLDivElement>(next?.title ?? "finish");
  return (
    <>
      <div ref={ref} class="stack tight">
        {next ? (
          <>
            <h3>{next.title}</h3>
            <p class="muted">{next.hint}</p>
            <OfferForm key={next.title} offer={next.offer} seenBy={next.seenBy ?? "everyone"} />
          </>
        ) : (
          <OfferButton
            offer={table.offer("finish_character", { character: character.id })}
            kind="primary"
            wide
          />
        )}
      </div>
      {story.relationships.length > 0 && <Relationships character={character} />}
      {goals.length > 0 && <Goals character={character} />}
      {story.secret && <Secrets character={character} />}
      {next && <Past character={character} />}
      {next && table.isHost && (
        <OfferButton
          offer={table.offer("finish_character", { character: character.id })}
          kind="quiet"
        >
          Finish without the rest
        </OfferButton>
      )}
    </>
  );
}

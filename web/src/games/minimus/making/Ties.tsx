/** The last step: three people, two goals and a secret, asked for one at a time. */

import { OfferButton, OfferForm } from "@shell";
import { useAttention } from "../parts/attention";
import { SECRET_SEEN_BY, Secrets, secretForm } from "../sheet/Secrets";
import { Goals, goalForm, personForm, Relationships } from "../sheet/Story";
import { type Character, useMinimus } from "../table";
import { Past } from "./Past";

function nextOn(character: Character) {
  const { story, goals } = character;
  const people = story.relationships.length;
  if (people < 3)
    return {
      title: `Person ${people + 1} of 3`,
      hint: "Who shared your life events? Two like you, and one does not.",
      offer: personForm(character, "Add this person"),
    };
  if (goals.length < 2)
    return {
      title: `Goal ${goals.length + 1} of 2`,
      hint: "Something that will take a few evenings, and push you to act.",
      offer: goalForm(character, "Add this goal"),
    };
  if (!story.secret && !story.secret_withheld)
    return {
      title: "A secret",
      hint: "It will come up in play.",
      seenBy: SECRET_SEEN_BY,
      offer: secretForm(character, "Keep this secret"),
    };
}

export function Ties({ character }: { character: Character }) {
  const { table } = useMinimus();
  const { story, goals } = character;
  const next = nextOn(character);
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
      {story.relationships.length > 0 && <Relationships character={character} editable />}
      {goals.length > 0 && <Goals character={character} editable />}
      {story.secret && <Secrets character={character} editable />}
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

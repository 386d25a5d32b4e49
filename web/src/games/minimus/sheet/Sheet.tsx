/** A character sheet, or an NPC's note. Its owner and the GM can write on it. */

import { Button, Chip, lazyPart, Markdown, OfferButton, signed } from "@shell";
import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { AskFirst } from "../parts/AskFirst";
import { offerFor } from "../parts/offers";
import { Enlargeable, PortraitField } from "../parts/pictures";
import { Bennies, Face, Marks } from "../parts/pieces";
import { usesLeft } from "../parts/words";
import { WoundWords } from "../rolls/WoundWords";
import { type Character, useMinimus } from "../table";
import type { ActorView } from "../types.gen";
import type { CorrectionsProps } from "./Corrections";
import { Equipment } from "./Equipment";
import { Part, SheetSeenBy } from "./Part";
import { Secrets } from "./Secrets";
import { Goals, Relationships } from "./Story";

const Corrections = lazyPart<CorrectionsProps>(import.meta.glob("./Corrections.tsx"));

/** As many as fit beside a skill's name. */
const MAX_PIPS = 6;

export default function Sheet({ actor, titled }: { actor: ActorView; titled?: boolean }) {
  const { table, gm, seenBy } = useMinimus();
  const [correcting, setCorrecting] = useState(false);
  const { id, story } = actor;
  let player = "NPC";
  if (story) player = story.seat ? `played by ${table.seatName(story.seat)}` : "free to claim";
  return (
    <SheetSeenBy.Provider value={seenBy(actor)}>
      <div class="mm-sheet">
        <div class="mm-sheet-head">
          {actor.picture ? (
            <Enlargeable class="mm-portrait" picture={actor.picture} title={actor.name} />
          ) : (
            <Face id={id} size="large" />
          )}
          <div class="grow">
            {titled && <h2>{actor.name}</h2>}
            <p class="muted">{[story?.role, player].filter(Boolean).join(", ")}</p>
            <Marks actor={actor} />
          </div>
          <div class="row spread mm-sheet-tools">
            {actor.editable && table.can("set_portrait") && (
              <PortraitField who={id} value={actor.picture} />
            )}
            <Bennies count={actor.bennies} />
          </div>
        </div>
        {gm && (
          <div class="row tight">
            <Button icon={Pencil} size="small" onClick={() => setCorrecting(true)}>
              Correct
            </Button>
            <OfferButton offer={table.offer("claim_character", { character: id })} size="small" />
            <OfferButton
              offer={table.offer("honor_death", { character: id, noble: true })}
              size="small"
            />
            <OfferButton offer={offerFor(table, { type: "put_on_map", npc: id })} size="small" />
            <OfferButton offer={table.offer("recover", { actor: id })} size="small" />
          </div>
        )}
        <div class="mm-sheet-columns">
          <Part title="Skills">
            <ul class="mm-ranked">
              {actor.skills.map(({ name, rank }) => (
                <li key={name}>
                  <span>{name}</span>
                  <span class="mm-pips" aria-hidden="true">
                    {"●".repeat(Math.min(rank, MAX_PIPS))}
                  </span>
                  <b class="num">{signed(rank)}</b>
                </li>
              ))}
              {!story && (
                <li>
                  <span>Anything else</span>
                  <b class="num">{signed(actor.rank_otherwise)}</b>
                </li>
              )}
            </ul>
          </Part>
          {actor.abilities.length > 0 && (
            <Part title="Special abilities">
              <div class="row tight">
                {actor.abilities.map((ability) => (
                  <Chip key={ability.name} tone="accent">
                    <b>{ability.name}</b> {usesLeft(ability)}
                  </Chip>
                ))}
              </div>
            </Part>
          )}
          {actor.wounds.length > 0 && (
            <Part title="Wounds">
              {actor.wounds.map((wound) => (
                <div key={wound.id}>
                  <b>
                    Level {wound.level} (−{wound.level})
                  </b>{" "}
                  {wound.words}
                  <WoundWords actor={actor} wound={wound} />
                </div>
              ))}
            </Part>
          )}
          <Equipment actor={actor} />
          {story && <Life character={actor as Character} />}
        </div>
        <AskFirst offer={table.offer("release_character", { character: id })} yes="Yes, give it up">
          Any player without a character can then claim {actor.name}, and whoever does will read{" "}
          {actor.name}'s secret. The secret of the next character that you claim waits until the GM
          shows it.
        </AskFirst>
        {correcting && <Corrections actor={actor} onClose={() => setCorrecting(false)} />}
      </div>
    </SheetSeenBy.Provider>
  );
}

function Life({ character }: { character: Character }) {
  const { table } = useMinimus();
  const { id, story } = character;
  const introduce = offerFor(
    table,
    { type: "write_introduction", character: id },
    {
      label: story.introduction ? "Rewrite" : "Write it",
      blanks: {
        text: { label: "The problem that this plot starts you with", value: story.introduction },
      },
    },
  );
  const assignFlaw = story.flaw ? undefined : table.offer("assign_flaw", { character: id });
  return (
    <>
      <Goals character={character} />
      <Part title="Flaw" action={assignFlaw}>
        <p>{story.flaw || (story.awaits_flaw ? "The GM is choosing one." : "None.")}</p>
      </Part>
      <Relationships character={character} />
      <Secrets character={character} />
      {(story.introduction || introduce) && (
        <Part title="Introduction" action={introduce}>
          <Markdown text={story.introduction} />
        </Part>
      )}
      {story.events.length > 0 && (
        <Part title="Life events">
          <ol class="mm-events">
            {story.events.map((event, index) => (
              <li key={index}>{event}</li>
            ))}
          </ol>
        </Part>
      )}
    </>
  );
}

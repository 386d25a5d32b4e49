import { Button, OfferButton, useStored } from "@shell";
import { BookOpen, Swords, UserPlus } from "lucide-preact";
import { Campfire } from "../../art/Campfire";
import { Portrait } from "../../art/Portrait";
import { AddMonsters } from "../../gm/monsters/Invent";
import { useD20 } from "../../table";
import type { EncounterView, GmView } from "../../types.gen";
import { useLatestLines } from "./Latest";

const MOST_FACES = 4;
const GM_ADVICE = "Set the scene, call for a check, or bring on a monster.";
const ADVICE = "Say what your hero does. When it could go wrong, tap an ability to roll a check.";

function useHeadline(party: boolean): { title: string; text: string } {
  const { gm, notes } = useD20().view;
  const [latest, ...details] = useLatestLines(/^(fight|rest|level)$/);
  if (latest) return { title: latest.text, text: details.map((line) => line.text).join("\n") };
  if (!party)
    return { title: "Gather a party", text: "Each player rolls a hero. The GM can make some too." };
  const note = notes.findLast((each) => !each.secret);
  return note ?? { title: "All is quiet", text: gm ? GM_ADVICE : ADVICE };
}

/** The scene between fights: what has just happened, or else what to do next. */
export function Camp() {
  const { gm, heroes } = useD20().view;
  const party = heroes.some((hero) => hero.sheet);
  const { title, text } = useHeadline(party);
  return (
    <div class="d20-camp">
      <Campfire />
      <h2>{title}</h2>
      {text && <p class="d20-prose">{text}</p>}
      {gm && <WhatNext gm={gm} party={party} />}
    </div>
  );
}

function WhatNext({ gm, party }: { gm: GmView; party: boolean }) {
  const table = useD20();
  const [, setTab] = useStored("tab", "play");
  const ready = gm.encounters.filter((each) => party && !each.played && each.monsters.length);
  return (
    <>
      <div class="d20-encounters">
        {ready.length > 0 && <h3 class="eyebrow">Start a fight</h3>}
        {ready.map((encounter) => (
          <Ready key={encounter.id} encounter={encounter} />
        ))}
      </div>
      <div class="row">
        {!party && (
          <Button icon={UserPlus} onClick={() => table.open("invite")}>
            Invite players
          </Button>
        )}
        {party && !ready.length && <AddMonsters>Invent a monster</AddMonsters>}
        {table.view.notes.some((each) => each.secret) && (
          <Button kind="quiet" icon={BookOpen} onClick={() => setTab("world")}>
            Read your story notes
          </Button>
        )}
      </div>
    </>
  );
}

function Ready({ encounter }: { encounter: EncounterView }) {
  const seen = encounter.monsters.filter((each) => each.in_sight);
  return (
    <OfferButton offer={useD20().offer("start_fight")} fields={{ encounter: encounter.id }}>
      <span class="d20-gang">
        {seen.slice(-MOST_FACES).map(({ id, name, size }) => (
          <Portrait key={id} name={name} ego={size > 1} />
        ))}
      </span>
      <span>
        <Swords aria-hidden="true" /> {encounter.name}
      </span>
    </OfferButton>
  );
}

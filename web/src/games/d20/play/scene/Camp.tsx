import { Button, Markdown, OfferButton, Picture, useStored } from "@shell";
import { BookOpen, Swords, UserPlus } from "lucide-preact";
import { Campfire } from "../../art/Campfire";
import { Portrait } from "../../art/Portrait";
import { AddMonsters } from "../../gm/monsters/Invent";
import { useCovered } from "../../parts/Private";
import { useD20 } from "../../table";
import type { EncounterView, GmView } from "../../types.gen";
import { type Headline, useHeadline } from "./headline";
import { SetScene } from "./SetScene";

const MOST_FACES = 4;
const GM_ADVICE = "Set the scene, ask for a roll, or bring on a monster.";
const ADVICE =
  "Say what your hero does. When it could go wrong, tap one of your six abilities below to roll for it.";

function useAdvice(party: boolean): Headline {
  const { gm } = useD20().view;
  if (party) return { title: "All is quiet", text: gm ? GM_ADVICE : ADVICE, picture: "" };
  return {
    title: "Gather a party",
    text: "Each player rolls a hero. The GM can make some too.",
    picture: "",
  };
}

/** Between fights, while no scene is set: what has just happened, or what to do next. */
export function Camp() {
  const { gm, heroes } = useD20().view;
  const party = heroes.some((hero) => hero.sheet);
  const advice = useAdvice(party);
  const { scene, news } = useHeadline();
  const { title, text, picture } = scene && party ? scene : advice;
  return (
    <div class="d20-camp">
      {picture ? <Picture picture={picture} size="large" alt="" class="d20-plate" /> : <Campfire />}
      {title && <h2>{title}</h2>}
      <Markdown text={text} />
      {news.length > 0 && <p class="d20-prose">{news.join("\n")}</p>}
      {gm && <WhatNext gm={gm} party={party} />}
    </div>
  );
}

function WhatNext({ gm, party }: { gm: GmView; party: boolean }) {
  const table = useD20();
  const [, setTab] = useStored("tab", "play");
  return (
    <>
      {party && <ReadyFights gm={gm} />}
      <div class="row">
        {!party && (
          <Button icon={UserPlus} onClick={() => table.open("invite")}>
            Invite players
          </Button>
        )}
        <SetScene />
        {party && !readyFights(gm).length && <AddMonsters>Invent a monster</AddMonsters>}
        {table.view.notes.some((each) => each.secret) && (
          <Button kind="quiet" icon={BookOpen} onClick={() => setTab("world")}>
            Read your story notes
          </Button>
        )}
      </div>
    </>
  );
}

/** Fights that belong to no evening. The story leads to the others. */
const readyFights = (gm: GmView) =>
  gm.encounters.filter((each) => !each.session && !each.played && each.monsters.length);

export function ReadyFights({ gm }: { gm: GmView }) {
  const ready = readyFights(gm);
  if (useCovered().all || !ready.length) return null;
  return (
    <div class="d20-encounters">
      <h3 class="eyebrow">Start a fight</h3>
      {ready.map((encounter) => (
        <Ready key={encounter.id} encounter={encounter} />
      ))}
    </div>
  );
}

function Ready({ encounter }: { encounter: EncounterView }) {
  const seen = encounter.monsters.filter((each) => each.in_sight);
  return (
    <OfferButton offer={useD20().offer("start_fight")} fields={{ encounter: encounter.id }}>
      <span class="d20-gang">
        {seen.slice(-MOST_FACES).map((monster) => (
          <Portrait key={monster.id} of={monster} />
        ))}
      </span>
      <span>
        <Swords aria-hidden="true" /> {encounter.name}
      </span>
    </OfferButton>
  );
}

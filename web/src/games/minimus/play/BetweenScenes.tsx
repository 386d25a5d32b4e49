/** What there is to do while no scene is running. */

import { Button, listed, Markdown, OfferButton, OfferForm, Panel } from "@shell";
import { BookOpen, DoorOpen, PenLine, Waypoints, Zap } from "lucide-preact";
import { Prompt } from "../parts/pieces";
import { Advance } from "../sheet/Advance";
import { type Character, useMinimus } from "../table";

export function BetweenScenes({ goTo }: { goTo: (tab: string) => void }) {
  const { table, view, mine, party } = useMinimus();
  const ready = mine?.story.stage === "ready" ? mine : undefined;
  if (view.round) return null;
  const plotIsOpening = !view.in_plot || view.session <= 1;
  if (view.scene)
    return ready && plotIsOpening && !ready.story.introduction ? <Introduce who={ready} /> : null;
  const { people, bonds } = view.desk.map;
  const isMine = (id: string) => people.some((each) => each.id === id && each.mine);
  const isUnlinked = party.length > 1 && !bonds.some(({ a, b }) => isMine(a) !== isMine(b));
  const atWill = ready && table.offer("make_at_will", { actor: ready.id });
  const clearStage = table.offer("clear_stage");
  const onStage = view.npcs.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const sessionIsOver = !view.in_session && view.session > 0;
  return (
    <>
      {ready && sessionIsOver && <Advance character={ready} pressing />}
      {sessionIsOver && (
        <Prompt
          icon={BookOpen}
          says="The evening is written up. Until the next, you can spend bennies to improve skills."
        >
          <Button size="small" onClick={() => table.open("chronicle")}>
            Read the journal
          </Button>
        </Prompt>
      )}
      {ready && isUnlinked && !view.in_session && (
        <Prompt
          icon={Waypoints}
          says="Do any of your people know, love or hate another player's? Choose them on the map, and link them."
        >
          <Button size="small" onClick={() => goTo("map")}>
            Go to the map
          </Button>
        </Prompt>
      )}
      {ready && plotIsOpening && <Introduce who={ready} />}
      {atWill && (
        <Prompt
          icon={Zap}
          says="The session is starting. Three bennies make one ability free to use all evening."
        >
          <OfferButton offer={atWill} size="small" />
        </Prompt>
      )}
      {clearStage && (
        <Prompt
          icon={DoorOpen}
          says={`Still on stage: ${listed(onStage)}. Hide any that you want to keep.`}
        >
          <OfferButton offer={clearStage} size="small" />
        </Prompt>
      )}
    </>
  );
}

function Introduce({ who: { name, story } }: { who: Character }) {
  const { table, view } = useMinimus();
  if (story.introduction)
    return view.in_plot && view.session > 0 ? null : (
      <Panel title={`Introducing ${name}`} rule="introductions">
        <Markdown text={story.introduction} />
      </Panel>
    );
  return (
    <details class="mm-fold card">
      <summary>
        <PenLine aria-hidden="true" /> Write how {name} starts out: already in trouble
      </summary>
      <OfferForm offer={table.offer("write_introduction")} submit="Share it" seenBy="everyone" />
    </details>
  );
}

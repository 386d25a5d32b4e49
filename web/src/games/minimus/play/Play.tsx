/** The table during play: the scene, what is wanted now, the cards, the dice and the cast. */

import { lazyPart, usePhone } from "@shell";
import { useState } from "preact/hooks";
import { CardPanel } from "../desk";
import { Making } from "../making/Making";
import type { Intent } from "../rolls/plan";
import { RollDialog } from "../rolls/RollDialog";
import { Rolls } from "../rolls/Rolls";
import { WoundWords } from "../rolls/WoundWords";
import { useMinimus } from "../table";
import { Bids } from "./abilities/Bids";
import { Uses } from "./abilities/Uses";
import { BetweenScenes } from "./BetweenScenes";
import { Cast } from "./cast/Cast";
import { Fates } from "./cast/Fates";
import { Hand } from "./cast/Hand";
import { GmControls } from "./GmControls";
import { Prompts } from "./Prompts";
import { Questions } from "./Questions";
import type { RoundProps } from "./round/Round";
import { Scene } from "./Scene";

const Directing = lazyPart(import.meta.glob("./cast/Directing.tsx"), () => null);
const Round = lazyPart<RoundProps>(import.meta.glob("./round/Round.tsx"));

export function Play({ goTo }: { goTo: (tab: string) => void }) {
  const { view, gm, mine, findActor } = useMinimus();
  // In a round the felt has the GM's buttons, and needs the height.
  const docked = usePhone() && !view.round;
  const [intent, setIntent] = useState<Intent | null>(null);
  const [picked, setPicked] = useState<{ npc: string; turn?: string }>();
  const ready = mine?.story.stage === "ready" ? mine : undefined;
  const npcs = view.npcs.filter(({ condition }) => condition !== "dead");
  // The GM's hand follows the turn, until they pick someone else.
  const turn = view.round?.slots.find(
    (slot) => (slot.now || slot.due_unseen) && !findActor(slot.actor)?.story,
  )?.actor;
  const chosenId = picked && (!turn || picked.turn === turn) ? picked.npc : turn;
  const npc =
    npcs.find(({ id }) => id === chosenId) ?? npcs.find((each) => !each.hidden) ?? npcs[0];
  const acting = gm ? npc : ready;
  return (
    <div class="mm-play">
      <div class="mm-main">
        {(gm || ready || view.scene || (!mine && view.desk.theme)) && <Scene />}
        <Making goTo={goTo} />
        <Prompts roll={setIntent} />
        <Questions />
        {gm && <Directing />}
        <Bids />
        {view.round && <Round roll={setIntent} />}
        <Rolls />
        {ready?.wounds.map((wound) => (
          <WoundWords key={wound.id} actor={ready} wound={wound} begun />
        ))}
        <Fates />
        <Uses />
        <BetweenScenes goTo={goTo} />
        {gm && <CardPanel />}
      </div>
      <div class="mm-side">
        {gm && !docked && <GmControls />}
        {!gm && ready && <Hand actor={ready} roll={setIntent} />}
        {(gm || ready) && (
          <Cast acting={acting} roll={setIntent} onPick={(id) => setPicked({ npc: id, turn })}>
            {gm && npc && <Hand actor={npc} roll={setIntent} />}
          </Cast>
        )}
      </div>
      {gm && docked && <GmControls docked />}
      {intent && <RollDialog intent={intent} onClose={() => setIntent(null)} />}
    </div>
  );
}

/** The table during play: the scene, what is wanted now, the cards, the dice and the cast. */

import { usePhone } from "@shell";
import { useState } from "preact/hooks";
import { CardPanel } from "../desk";
import { Making } from "../making/Making";
import { Advance } from "../sheet/Advance";
import { useMinimus } from "../table";
import { Bids, Uses } from "./Abilities";
import { Cast } from "./Cast";
import { Evening } from "./Evening";
import { Hand } from "./Hand";
import { Prompts } from "./Prompts";
import { type Intent, RollDialog } from "./RollDialog";
import { Rolls } from "./Rolls";
import { Round } from "./Round";
import { Questions, Scene } from "./Scene";

export function Play({ goTo }: { goTo: (tab: string) => void }) {
  const { view, gm, mine, actor } = useMinimus();
  const phone = usePhone();
  const [intent, setIntent] = useState<Intent | null>(null);
  const [picked, setPicked] = useState<{ npc: string; turn?: string }>();
  const ready = mine?.story.stage === "ready" ? mine : undefined;
  const npcs = view.npcs.filter(({ condition }) => condition !== "dead");
  // The GM's hand follows the turn, until they pick someone else.
  const turn = view.round?.slots.find(
    (slot) => (slot.now || slot.due_unseen) && !actor(slot.actor)?.story,
  )?.actor;
  const wanted = picked && (!turn || picked.turn === turn) ? picked.npc : turn;
  const npc = npcs.find(({ id }) => id === wanted) ?? npcs.find((each) => !each.hidden) ?? npcs[0];
  const acting = gm ? npc : ready;
  return (
    <div class="mm-play">
      <div class="mm-main">
        {(gm || ready || view.scene) && <Scene />}
        <Making goTo={goTo} />
        <Prompts roll={setIntent} />
        <Questions />
        <Bids />
        <Round roll={setIntent} />
        <Rolls />
        <Uses />
        {ready && !view.in_session && view.session > 0 && <Advance character={ready} />}
        {gm && phone && view.scene && <Evening />}
        {gm && <CardPanel />}
      </div>
      <div class="mm-side">
        {gm && !(phone && view.scene) && <Evening />}
        {!gm && ready && <Hand actor={ready} roll={setIntent} />}
        {(gm || ready) && (
          <Cast acting={acting} roll={setIntent} onPick={(id) => setPicked({ npc: id, turn })}>
            {gm && npc && <Hand actor={npc} roll={setIntent} />}
          </Cast>
        )}
      </div>
      {intent && <RollDialog intent={intent} onClose={() => setIntent(null)} />}
    </div>
  );
}

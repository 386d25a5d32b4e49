/** The shared screen: the cards in a fight, and otherwise the map, with the dice thrown on it. */

import { useEffect, useState } from "preact/hooks";
import { MapTab, ThemeTab } from "../desk";
import { Progress } from "../making/Progress";
import { Rolls } from "../rolls/Rolls";
import { useMinimus } from "../table";
import { Bids } from "./abilities/Bids";
import { Uses } from "./abilities/Uses";
import { Cast } from "./cast/Cast";
import { Prompts } from "./Prompts";
import { Questions } from "./Questions";
import { Round } from "./round/Round";
import { Scene } from "./Scene";

/** With more people than this, the map has the whole stage between scenes. */
const CROWD = 24;
const LINGER_MS = 12_000;

/** True for a while each time that `key` changes. */
function useRecentlyChanged(key: string | undefined): boolean {
  const [stale, setStale] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setStale(key), LINGER_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return !!key && key !== stale;
}

export function Tv() {
  const { view } = useMinimus();
  const rolled = useRecentlyChanged(JSON.stringify(view.rolls[0]));
  const used = useRecentlyChanged(view.uses[0]?.id);
  if (view.desk.choosing.step !== "closed") return <ThemeTab />;
  const mapOnly = view.desk.map.people.length > CROWD && !view.scene && !view.round;
  return (
    <div class="mm-tv">
      {!mapOnly && <Scene />}
      <Prompts />
      <div class="mm-tv-board">
        {view.round ? <Round /> : <MapTab />}
        <Progress />
        <div class="mm-spotlight">
          <Questions />
          <Bids />
          {(view.round || rolled || view.rolls.some(({ settled }) => !settled)) && <Rolls />}
          {used && <Uses />}
        </div>
      </div>
      {!mapOnly && (
        <div class="mm-tv-cast">
          <Cast />
        </div>
      )}
    </div>
  );
}

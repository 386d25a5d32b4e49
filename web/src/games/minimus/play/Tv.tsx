/** The shared screen: the cards in a fight, and otherwise the map. */

import { MapTab, ThemeTab } from "../desk";
import { Progress } from "../making/Making";
import { useMinimus } from "../table";
import { Bids, Uses } from "./Abilities";
import { Cast } from "./Cast";
import { Prompts } from "./Prompts";
import { Rolls } from "./Rolls";
import { Round } from "./Round";
import { Questions, Scene } from "./Scene";

export function Tv() {
  const { view } = useMinimus();
  if (view.desk.choosing.step !== "closed") return <ThemeTab />;
  return (
    <div class="mm-play is-tv">
      <div class="mm-main">
        <Scene />
        <Progress />
        {view.round ? (
          <>
            <Round />
            <Rolls />
          </>
        ) : (
          <div class="mm-tv-map">
            <MapTab />
          </div>
        )}
      </div>
      <div class="mm-side">
        <Questions />
        <Bids />
        <Prompts />
        {!view.round && <Rolls />}
        <Uses />
        <Cast />
      </div>
    </div>
  );
}

/** The shared screen: the cards in a fight, the scene's picture if it has one, or else the map. */

import { Chip, listed, Markdown, Picture, type TvActor, TvStage } from "@shell";
import { Sparkles } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { MapTab, ThemeTab } from "../desk";
import { Progress } from "../making/Progress";
import { Face } from "../parts/pieces";
import { LatestRoll } from "../rolls/Rolls";
import { useMinimus } from "../table";
import type { MapView } from "../types.gen";
import { Bids } from "./abilities/Bids";
import { Cast } from "./cast/Cast";
import { Prompts } from "./Prompts";
import Round from "./round/Round";
import { heading } from "./Scene";
import "./tv.css";

/** With more people than this, the map takes the cast's room too between scenes. */
const CROWD = 24;
const LINGER_MS = 12_000;

/** True for a while each time that `key` becomes something new. */
function useRecentlyChanged(key: string | undefined): boolean {
  const [stale, setStale] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setStale(key), LINGER_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return !!key && key !== stale;
}

/** What the map says, apart from where people stand. */
const newsOf = ({ people, bonds }: MapView) =>
  JSON.stringify([
    people.map(({ id, dead, antagonist }) => [id, dead, antagonist]),
    bonds.map(({ links }) => links.map(({ text }) => text)),
  ]);

/** Whoever the table is looking at, and what they are doing. */
function useSpotlight(): TvActor | undefined {
  const { view, nameOf } = useMinimus();
  const { scene, round } = view;
  const [use] = view.uses;
  const justUsed = useRecentlyChanged(use?.id);
  const on = (ids: string[], doing?: string | null) => ({
    name: listed(ids.map(nameOf)),
    doing: doing ?? undefined,
    face: <Face id={ids[0]} />,
  });
  const deciding = view.rolls.flatMap(({ sides }) => sides).find(({ awaited }) => awaited);
  const acting = round?.slots.filter(({ now }) => now) ?? [];
  const [call] = view.calls;
  if (view.bidders.length) return undefined;
  if (justUsed) return on([use.actor], `uses ${use.ability} ${use.text}`);
  if (deciding) return on([deciding.actor], "may reroll");
  if (acting.length > 1)
    return on(
      acting.map(({ actor }) => actor),
      "act together",
    );
  if (acting.length) return on([acting[0].actor], acting[0].declaration || "acts now");
  if (call) return on([call.character], `must roll ${call.target} or more`);
  if (!scene?.askers.length) return undefined;
  return on([scene.askers[0]], scene.question ? `asks: “${scene.question}”` : "asks a question");
}

export default function Tv() {
  const { view } = useMinimus();
  const { scene, round, desk } = view;
  const spotlight = useSpotlight();
  const mapChanged = useRecentlyChanged(newsOf(desk.map));
  const { when, title, prose } = heading(view);
  // A scene with no picture gives way to the map once its questions are over.
  const sceneHasTheStage = scene?.picture || (scene?.setting && scene.askers.length > 0);
  const people = desk.map.people.length;

  function middle() {
    if (desk.choosing.step !== "closed") return <ThemeTab />;
    if (round) return <Round />;
    return people > 0 && (mapChanged || !sceneHasTheStage) && <MapTab />;
  }

  const board = middle();
  const aside = (
    <>
      {board && !scene && <Markdown text={desk.outcome} />}
      <Bids />
      <Prompts />
      <Progress />
      {!!scene?.details.length && (
        <div class="row tight">
          {scene.details.map(({ id, text }) => (
            <Chip key={id} icon={Sparkles} tone="accent">
              {text}
            </Chip>
          ))}
        </div>
      )}
    </>
  );
  const art = <Picture picture={scene?.picture} size="large" alt="" />;
  return (
    <TvStage
      class="mm-tv"
      scene={{ title, eyebrow: when, text: prose, art }}
      actor={spotlight}
      roll={view.rolls.length > 0 && <LatestRoll />}
      aside={aside}
      cast={(scene || round || people <= CROWD) && <Cast />}
    >
      {board}
    </TvStage>
  );
}

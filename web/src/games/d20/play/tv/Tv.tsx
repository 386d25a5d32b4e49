import { Chip, cx, Picture, type TvScene, TvStage } from "@shell";
import { Feather, Swords } from "lucide-preact";
import { Campfire } from "../../art/Campfire";
import { HeroEmblem } from "../../art/Emblem";
import { Portrait } from "../../art/Portrait";
import { Conditions, HitPoints } from "../../art/Vitals";
import { Status } from "../../heroes/Status";
import { Art, COVER, hasArt } from "../../story/backdrops/Banner";
import { Closing } from "../../story/Occasions";
import { Passage } from "../../story/Passages";
import { Prompts } from "../../story/Prompts";
import { hasBegun, newestText } from "../../story/telling";
import { useD20 } from "../../table";
import type { HeroView, MonsterView } from "../../types.gen";
import { Backdrop } from "../scene/Backdrop";
import { useHeadline } from "../scene/headline";
import { Latest } from "../scene/Latest";
import { type Acting, whoActs } from "./acting";

/** With more heroes than this, the dead make room. */
const MAX_CAST = 6;
/** With more foes than this, the defeated make room, and each of the rest is a single line. */
const MAX_LARGE_FOES = 15;
const MAX_FOES_IN_A_ROW = 5;
const MAX_EVENTS = 3;

function useScene(): TvScene {
  const { view } = useD20();
  const { scene, story, fight, monsters, session, level } = view;
  const headline = useHeadline().scene;
  const art = hasArt(scene) && <Art of={scene} />;
  const eyebrow = fight
    ? `Round ${fight.round}`
    : story.evening || `Session ${session} · Level ${level}`;
  if (fight || monsters.length) {
    const title = scene.title || fight?.name || (fight ? "To arms!" : "Something stirs");
    return { title, eyebrow, art };
  }
  if (hasBegun(view)) {
    const text = newestText([story.recap, scene.text].join("\n\n").trim(), story.told);
    return { title: scene.title, text, eyebrow, art: art || (!text && <Campfire />) };
  }
  if (story.premise) return { title: story.title, text: story.premise, art: <Art of={COVER} /> };
  const { title = "", text, picture } = headline ?? {};
  const plate = picture ? <Picture picture={picture} size="large" alt="" /> : <Campfire />;
  return { title, text, eyebrow, art: plate };
}

/** Beside the scene: what the table must settle, or else what has just come of something. */
function Aside() {
  const { story, fight } = useD20().view;
  if (story.question || story.options.length) return <Prompts />;
  if (fight) return null;
  if (story.closed || story.ending) return <Closing />;
  const events = story.told.slice(-MAX_EVENTS).filter(({ kind }) => kind !== "read");
  return (
    <>
      {events.map((told, index) => (
        <Passage key={index} told={told} />
      ))}
    </>
  );
}

/** What a spectator sees. It is made to be read from across a room. */
export function Tv() {
  const { view } = useD20();
  const { heroes, monsters, fight } = view;
  const acting = whoActs(view);
  const present = heroes.filter((hero) => !hero.away);
  const cast = present.filter((hero) => hero.health !== "dead" || present.length <= MAX_CAST);
  const scene = useScene();
  const hasFoes = !!fight || monsters.length > 0;
  return (
    <TvStage
      class={cx("d20-tv", !hasFoes && view.story.trail.length > 0 && "is-telling")}
      scene={scene}
      aside={<Aside />}
      actor={acting && { name: acting.name, doing: acting.doing, face: <Face acting={acting} /> }}
      roll={<Latest />}
      cast={cast.map((hero) => (
        <Hero key={hero.id} hero={hero} acting={!!acting?.heroes.includes(hero)} />
      ))}
    >
      {hasFoes && (
        <section class="d20-felt" aria-label="The scene">
          <Backdrop />
          {fight?.outcome && (
            <h2 class="d20-outcome">
              {fight.outcome === "won" ? "No foe stands!" : "The party has fallen"}
            </h2>
          )}
          <Foes monsters={monsters} />
        </section>
      )}
    </TvStage>
  );
}

function Face({ acting }: { acting: Acting }) {
  const foe = useD20().view.monsters.find((monster) => monster.hp);
  if (acting.heroes.length === 1) return <HeroEmblem hero={acting.heroes[0]} />;
  if (acting.heroes.length || !foe) return <Swords aria-hidden="true" />;
  return <Portrait of={foe} />;
}

function Hero({ hero, acting }: { hero: HeroView; acting: boolean }) {
  const { sheet } = hero;
  const look = cx(
    `d20-${sheet?.hero_class}`,
    acting && "is-acting",
    sheet && !hero.standing && "is-out",
  );
  return (
    <div class={cx("d20-tv-hero", look)}>
      <HeroEmblem hero={hero} />
      <b class="display">{hero.name}</b>
      {sheet ? <HitPoints hp={hero.hp} max={sheet.max_hp} /> : <span>Getting ready</span>}
      <Status hero={hero} />
    </div>
  );
}

function Foes({ monsters }: { monsters: MonsterView[] }) {
  const shown = monsters.filter((each) => each.hp || monsters.length <= MAX_LARGE_FOES);
  const crowd = shown.length > MAX_LARGE_FOES;
  const rows = Math.max(1, Math.ceil(shown.length / MAX_FOES_IN_A_ROW));
  const columns = Math.ceil(shown.length / rows);
  return (
    <ul
      class={cx("d20-tv-foes plain-list", crowd && "is-crowd")}
      style={{ "--rows": String(rows), "--columns": String(columns) }}
    >
      {shown.map((monster) => (
        <li key={monster.id} class={cx(!monster.hp && "is-beaten")}>
          <Portrait key={monster.hp} of={monster} />
          <b class="display">
            <span>{monster.name}</span>
            {monster.label.slice(monster.name.length)}
          </b>
          {monster.hp ? <HitPoints hp={monster.hp} max={monster.max_hp} /> : <span>Defeated</span>}
          <div class="d20-tags">
            {monster.hp > 0 && monster.out_of_reach && <Chip icon={Feather}>Out of reach</Chip>}
            <Conditions of={monster.conditions} />
          </div>
        </li>
      ))}
    </ul>
  );
}

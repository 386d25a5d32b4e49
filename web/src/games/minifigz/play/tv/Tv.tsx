/** The battle on a TV: the field, and beside it whose go it is, the score and the dice. */

import { type TvActor, TvStage } from "@shell";
import { Trophy } from "lucide-preact";
import { SideBadge } from "../../art";
import { Board } from "../../board/Board";
import { useLiveCues } from "../../board/drawing/cues";
import { latestRoll, Result } from "../../panels/attack/Result";
import { Muster } from "../../panels/figure/Muster";
import { type T, useBattle, type View } from "../../table";
import { Score } from "./Score";
import "./tv.css";

const PHASE_TITLES: Record<View["phase"], string> = {
  setup: "Getting ready",
  initiative: "Who goes first?",
  choose: "Who goes first?",
  move: "Mostly Moving",
  attack: "Mostly Attacking",
  over: "The battle is over",
};

/** Room is left for this many figures a side, so that a lone one does not fill the screen. */
const MIN_TILES = 6;
const BOARD_ASPECT = 1.4;

function actorOf({ view, seatName }: T): TvActor | undefined {
  if (view.outcome) {
    const { winner, text } = view.outcome;
    if (winner === null) return { name: "No winner", doing: text, face: <Trophy /> };
    return { name: view.sides[winner].name, doing: text, face: <SideBadge side={winner} /> };
  }
  const side = view.step?.side ?? view.active;
  if (side === null || view.phase === "setup" || view.phase === "initiative") return undefined;
  const { bot, seat } = view.sides[side];
  return {
    name: bot ? "The computer" : seatName(seat ?? "host"),
    doing: bot && view.paused ? "is paused" : view.headline,
    face: <SideBadge side={side} />,
  };
}

function eyebrowOf({ turn, rules, floor, field }: View) {
  if (!turn) return floor ? "On the floor" : field.name;
  return rules.turn_limit ? `Turn ${turn} of ${rules.turn_limit}` : `Turn ${turn}`;
}

function Field({ view }: { view: View }) {
  const cues = useLiveCues();
  return <Board view={view} cues={cues} />;
}

export default function Tv() {
  const table = useBattle();
  const { view } = table;
  const line = latestRoll(table.lines, view);
  const roll = line && <Result key={line.revision} view={view} line={line} />;

  function middle() {
    if (!view.floor) return <Field view={view} />;
    if (view.figures.length) return <Ranks view={view} />;
    // With no armies entered, the dice are all that there is to show.
    return roll && <div class="fz-tv-dice">{roll}</div>;
  }

  return (
    <TvStage
      class="fz-tv"
      scene={{ title: PHASE_TITLES[view.phase], eyebrow: eyebrowOf(view) }}
      actor={actorOf(table)}
      aside={<Score view={view} />}
      roll={view.floor && !view.figures.length ? undefined : roll}
    >
      {middle()}
    </TvStage>
  );
}

/** Every figure of a battle on the floor. The more there are, the smaller each is drawn. */
function Ranks({ view }: { view: View }) {
  const largest = Math.max(
    ...view.sides.map((_, number) => view.figures.filter(({ side }) => side === number).length),
  );
  const bands = view.sides.length > 3 ? 2 : 1;
  const abreast = Math.ceil(view.sides.length / bands);
  const tiles = Math.max(MIN_TILES, largest);
  const columns = Math.ceil(Math.sqrt((tiles * BOARD_ASPECT * bands) / abreast));
  const style = {
    "--bands": String(bands),
    "--abreast": String(abreast),
    "--columns": String(columns),
    "--rows": String(Math.ceil(tiles / columns)),
  };
  return (
    <div class="fz-tv-ranks" style={style} inert>
      <Muster view={view} />
    </div>
  );
}

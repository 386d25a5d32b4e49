import { Button, Choices, counted, Notice, Spinner, Stepper, useKept } from "@shell";
import { Play, Plus, Scale, Square } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Army, Contest, Trial } from "../../types.gen";
import { type Arena, onField } from "./arenas";
import { Chart } from "./Chart";
import { useTrials } from "./trials";
import { WatchDialog } from "./Watching";
import "./lab.css";

/** With fewer battles than this, a percentage would claim too much. */
const FEW = 10;

const PLAYERS = [
  { value: "rusher", label: "Head-on (quick)", battles: 400 },
  { value: "tactician", label: "With tactics (slow)", battles: 100 },
] as const;

function Verdict({ trial, names }: { trial: Trial; names: string[] }) {
  const ahead = names[trial.score.share >= 0.5 ? 0 : 1];
  const edge = trial.weaker === null ? "" : ` ${ahead} has a slight edge.`;
  if (trial.verdict === "fair") return <Notice tone="good">A fair fight.{edge}</Notice>;
  if (trial.verdict === "unfair")
    return <Notice tone="warn">Not fair: {ahead} is stronger.</Notice>;
  if (trial.weaker === null) return <Notice>Too close to call on these battles.</Notice>;
  return <Notice>On the edge of fair: {ahead} is ahead.</Notice>;
}

export type FairnessProps = {
  armies: [Army, Army];
  /** Open ground if not given. */
  arena?: Arena;
  /** Whose colours the armies wear; Red and Blue if not given. */
  sides?: number[];
  /** Takes up a suggestion for one of `armies`, by its place there. */
  onChange?: (place: number, army: Army) => void;
  /** The armies that `onChange` may be called for; both if not given. */
  changeable?: number[];
  /** Otherwise the battles begin at once, and again whenever an army changes. */
  waitForTap?: boolean;
};

export default function Fairness(props: FairnessProps) {
  const { armies, arena = onField(), onChange, sides = [0, 1], changeable = [0, 1] } = props;
  const [bot, setBot] = useKept<Contest["bot"]>("minifigz:lab bot", "rusher");
  const { battles } = PLAYERS.find(({ value }) => value === bot) ?? PLAYERS[0];
  const contest = { arena, entrants: { armies, bot } };
  const {
    stage,
    batches,
    secondsLeft = 0,
    advice,
    error,
    start,
    stop,
  } = useTrials(contest, battles, !props.waitForTap);
  const [chosen, setChosen] = useState(1);
  const [watching, setWatching] = useState<number | null>(null);
  const sameName = armies[0].name === armies[1].name;
  const names = armies.map(({ name }, place) => (sameName ? `${name} ${place + 1}` : name).trim());
  const latest = batches.at(-1);
  const winners = batches.flatMap((batch) => batch.winners);
  const busy = stage === "fighting" || stage === "advising";
  const startLabel = latest ? "Carry on" : "Is this fair?";
  const helped = advice?.helped ?? 0;
  const pick = Math.min(chosen, winners.length);
  const pickWinner = winners[pick - 1];

  return (
    <div class="stack fl">
      <div class="row fl-controls">
        <Choices
          label="The computer plays both sides"
          options={PLAYERS}
          value={bot}
          onChange={setBot}
        />
        {stage !== "done" && (
          <Button
            kind={busy ? "plain" : "primary"}
            icon={busy ? Square : Scale}
            onClick={busy ? stop : start}
          >
            {busy ? "Stop" : startLabel}
          </Button>
        )}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <div class="stack" aria-live="polite">
        {stage === "fighting" && <Spinner label={`Fighting, ${arena.manner}…`} />}
        {secondsLeft > 45 && (
          <p class="muted">
            About {counted(Math.round(secondsLeft / 60), "minute")} to go. Stop keeps the answer so
            far.
          </p>
        )}
        {latest && stage !== "fighting" && <Verdict trial={latest} names={names} />}
        {stage === "advising" && <Spinner label="Trying reinforcements for the weaker army…" />}
        {advice && (
          <div class="row fl-advice">
            <p class="grow">{advice.sentence}</p>
            {onChange && changeable.includes(helped) && (
              <Button icon={Plus} onClick={() => onChange(helped, advice.armies[helped])}>
                Add it
              </Button>
            )}
          </div>
        )}
      </div>
      {latest && (
        <Chart
          {...{ battles, names, sides }}
          readings={batches}
          wins={latest.battles < FEW ? latest.tally.wins : undefined}
        >
          A battle lasts {latest.turns.toFixed(1)} turns and leaves{" "}
          {latest.survivors.map((left) => left.toFixed(1)).join(" and ")} figures standing, on
          average.
        </Chart>
      )}
      {latest && (
        <div class="row fl-controls">
          <Stepper label="Battle" min={1} max={winners.length} value={pick} onChange={setChosen} />
          <Button icon={Play} onClick={() => setWatching(pick)}>
            Watch it
          </Button>
          <p class="muted fl-result">
            {pickWinner === null ? "A draw" : `Won by ${names[pickWinner]}`}
          </p>
        </div>
      )}
      {watching && (
        <WatchDialog contest={contest} battle={watching} onClose={() => setWatching(null)} />
      )}
    </div>
  );
}

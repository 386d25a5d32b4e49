import { Button, cx, messageOf, percent, RuleLink, Spinner } from "@shell";
import { Scale } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useD20 } from "../../table";
import type { EncounterView, Verdict } from "../../types.gen";
import { JudgedFor, useJudging } from "./JudgedFor";
import { gradeOf, likelyRounds, sum } from "./tallies";

const ENOUGH_FIGHTS = 600;
const MOST_BATCHES = 8;
/** The first batch is small, so that there is soon something to show. */
const FIRST_BATCH = 60;
const LATER_BATCH = 200;

export function Difficulty({ encounter }: { encounter: EncounterView }) {
  const table = useD20();
  const { heroes, house, shrug, fight, gm } = table.view;
  const judging = useJudging(encounter.id);
  const { session, heroes: chosen } = judging;
  const [tally, setTally] = useState<Verdict>();
  // Kept while the next answer is on its way, so that the form below it stays where it is.
  const [words, setWords] = useState("");
  const [problem, setProblem] = useState("");
  const [asked, ask] = useState("");
  const situation = JSON.stringify([
    encounter.monsters,
    encounter.effects,
    gm?.stage,
    heroes,
    house,
    shrug,
    session,
    chosen,
    table.view.session,
  ]);
  // In a fight every roll changes the answer, so it is worked out only on request.
  const wanted = !fight || asked === situation;

  useEffect(() => {
    setTally(undefined);
    setProblem("");
    if (!wanted) return;
    const controller = new AbortController();
    (async () => {
      let all: Verdict | undefined;
      for (let seed = 0; seed < MOST_BATCHES && (all?.fights ?? 0) < ENOUGH_FIGHTS; seed++) {
        const request = {
          encounter: encounter.id,
          session,
          heroes: chosen,
          fights: seed ? LATER_BATCH : FIRST_BATCH,
          seed,
        };
        const batch = await table.tool("difficulty", request, controller.signal);
        if (controller.signal.aborted) return;
        all = all ? sum(all, batch) : batch;
        setTally(all);
        setWords(batch.judged_for);
      }
    })().catch((error) => controller.signal.aborted || setProblem(messageOf(error)));
    return () => controller.abort();
  }, [situation, wanted, table.online]);

  if (!wanted)
    return (
      <Button size="small" kind="quiet" icon={Scale} onClick={() => ask(situation)}>
        How does it look for the party?
      </Button>
    );
  return (
    <div class="d20-judged">
      {tally ? (
        <Figures tally={tally} />
      ) : (
        <div class="d20-difficulty muted">{problem || <Spinner label="Fighting it out…" />}</div>
      )}
      <JudgedFor judging={judging} words={problem ? "" : words} />
    </div>
  );
}

export const figure = (value: string, name: string) => (
  <span>
    <b class="num">{value}</b> <small>{name}</small>
  </span>
);

function Figures({ tally }: { tally: Verdict }) {
  const victory = tally.wins / tally.fights;
  const { word, tone } = gradeOf(victory);
  const rounds = likelyRounds(tally);
  return (
    <section class={cx("d20-difficulty", `tone-${tone}`)} aria-label="Difficulty">
      <strong class="display">{word}</strong>
      {figure(percent(victory), "victory")}
      {figure(rounds.join("–"), rounds.at(-1) === 1 ? "round, likely" : "rounds, likely")}
      {figure(percent(tally.falls / tally.fights), "someone falls")}
      <small>
        <RuleLink rule="difficulty">{tally.fights} fights</RuleLink>
      </small>
    </section>
  );
}

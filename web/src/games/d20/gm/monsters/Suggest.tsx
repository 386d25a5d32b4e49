import { Button, Choices, Dialog, Notice, percent, RuleLink, Spinner, useAsync } from "@shell";
import { Dices, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { optionsOf, useD20 } from "../../table";
import type { Suggestion } from "../../types.gen";
import { figure } from "../encounters/Difficulty";
import { JudgedFor, useJudging } from "../encounters/JudgedFor";
import { lookOf } from "../encounters/tallies";
import type { InventProps } from "./draft";
import { Made } from "./Made";

const WANTED = ["easy", "fair", "hard"] as const;
const newSeed = () => Math.floor(Math.random() * 2 ** 32);

export function Suggest({ encounter, onDone, onClose }: InventProps & { onClose(): void }) {
  const table = useD20();
  const judging = useJudging(encounter);
  const [wanted, want] = useState<(typeof WANTED)[number]>("fair");
  const [seed, setSeed] = useState(newSeed);
  const request = { encounter, wanted, seed, session: judging.session, heroes: judging.heroes };
  const { data, error, loading } = useAsync(
    (signal) => table.tool("suggest", request, signal),
    [JSON.stringify(request)],
  );
  async function use() {
    if (!data || !(await table.send({ type: "add_monster_line", encounter, line: data.line })))
      return;
    onClose();
    onDone?.();
  }
  const footer = (
    <>
      <Button icon={Dices} onClick={() => setSeed(newSeed())}>
        Another
      </Button>
      <Button kind="primary" icon={Plus} disabled={!data || loading || table.busy} onClick={use}>
        Use this fight
      </Button>
    </>
  );
  return (
    <Dialog title="Suggest a fight" onClose={onClose} footer={footer} wide>
      <Choices
        label="How hard"
        hideLabel
        options={optionsOf(WANTED)}
        value={wanted}
        onChange={want}
      />
      {data && !loading ? (
        <Measured of={data} />
      ) : (
        <div class="d20-difficulty muted">{error ?? <Spinner label="Fighting it out…" />}</div>
      )}
      <div class="d20-suggested">{data && <Made groups={data.groups} stale={loading} />}</div>
      {data && !loading && data.grade !== wanted && (
        <Notice tone="warn">No {wanted} fight was found for this party. This came nearest.</Notice>
      )}
      <JudgedFor judging={judging} words={data?.judged_for ?? ""} />
    </Dialog>
  );
}

function Measured({ of: { grade, victory, falls, fights } }: { of: Suggestion }) {
  const { word, tone } = lookOf(grade);
  return (
    <section class={`d20-difficulty tone-${tone}`} aria-label="Its difficulty">
      <strong class="display">{word}</strong>
      {figure(percent(victory), "victory")}
      {figure(percent(falls), "someone falls")}
      <small>
        <RuleLink rule="difficulty">{fights} fights</RuleLink>
      </small>
    </section>
  );
}

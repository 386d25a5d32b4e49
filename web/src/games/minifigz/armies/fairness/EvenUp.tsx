/** The dialog that makes a fight fair: a sentence, the two armies, and a button to play them. */

import { Button, Choices, counted, Dialog, Notice, Spinner } from "@shell";
import { Shuffle, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Portrait, SideBadge } from "../../art";
import { useAppraisal } from "../../panels/kit/workshop";
import type { Army, Evened } from "../../types.gen";
import { useAnswers } from "./answers";
import type { Arena, Question } from "./arenas";
import { Chart } from "./Chart";
import "./lab.css";

export type Task = NonNullable<Question["task"]>;
export type Pair = Evened["armies"];

const TASKS: Record<Task, string> = {
  "top up": "Help the weaker army",
  match: "Find an opponent",
  split: "Split the box",
};

/** In games out of a hundred, beyond half. */
const HEAD_STARTS = [
  { value: 15, label: "A little" },
  { value: 30, label: "A lot" },
];

function Team({ army, side }: { army: Army; side: number }) {
  const { appraisal, isRead, sheetOf } = useAppraisal(army);
  return (
    <section class="fl-team" aria-label={army.name}>
      <h3>
        <SideBadge side={side} /> {army.name}
      </h3>
      <ul>
        {army.squads.map(({ name, count, kit }, place) => {
          const sheet = appraisal && isRead && sheetOf(place)?.sheet;
          return (
            <li key={place} title={kit}>
              <span>{sheet && <Portrait look={sheet.look} side={side} size="3.2rem" />}</span>
              {count > 1 && <b class="num">{count}×</b>} {name}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export type EvenUpProps = {
  /** The first is shown first. All but a top-up start from the first army alone. */
  tasks: Task[];
  armies: Army[];
  arena: Arena;
  /** Whose colours the armies wear, and what those sides are called. */
  sides: number[];
  sideNames: string[];
  /** The ways to take the answer, the main one last. */
  plays: { label: string; run: (armies: Pair) => Promise<unknown> }[];
  /** Why these armies cannot be played by this person, if they cannot. */
  whyNot?: (armies: Pair) => string;
  onClose: () => void;
  /** More choices. */
  children?: ComponentChildren;
};

export default function EvenUp(props: EvenUpProps) {
  const { tasks, arena, sides, sideNames, plays } = props;
  const [chosen, setTask] = useState(tasks[0]);
  const task = tasks.includes(chosen) ? chosen : tasks[0];
  const [seed, setSeed] = useState(() => 1 + Math.floor(Math.random() * 1e6));
  const [younger, setYounger] = useState(0);
  const [headStart, setHeadStart] = useState(HEAD_STARTS[0].value);
  const [playing, setPlaying] = useState(false);
  const armies = props.armies.slice(0, task === "top up" ? 2 : 1);
  const question = { task, armies, seed, handicap: younger * headStart };
  const { answers, error } = useAnswers(arena, question, playing);
  const latest = answers.at(-1);
  const whyNot = latest && props.whyNot?.(latest.armies);

  async function play(run: (armies: Pair) => Promise<unknown>) {
    if (!latest) return;
    setPlaying(true);
    await run(latest.armies);
    setPlaying(false);
  }

  const buttons = plays.map(({ label, run }, place) => (
    <Button
      key={label}
      kind={place === plays.length - 1 ? "primary" : "plain"}
      icon={place === plays.length - 1 ? Swords : undefined}
      disabled={!latest || playing || !!whyNot}
      onClick={() => play(run)}
    >
      {label}
    </Button>
  ));
  return (
    <Dialog title="Make it fair" wide footer={buttons} onClose={props.onClose}>
      <div class="stack fl-even">
        <div class="fl-answer" aria-live="polite">
          {latest && <p class={latest.on_target ? "is-fair" : "is-uneven"}>{latest.sentence}</p>}
          {!latest && !error && <Spinner label="Sizing up the toys…" />}
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
        {whyNot && <Notice>{whyNot}</Notice>}
        {latest && (
          <div class="fl-teams">
            {latest.armies.map((army, place) => (
              <Team key={place} army={army} side={sides[place]} />
            ))}
          </div>
        )}
        <div class="row fl-controls">
          {props.children}
          <Choices
            label="A head start for a younger player"
            options={[
              { value: 0, label: "Nobody" },
              { value: 1, label: sideNames[0] },
              { value: -1, label: sideNames[1] },
            ]}
            value={younger}
            onChange={setYounger}
          />
          {younger !== 0 && (
            <Choices
              label="How much"
              options={HEAD_STARTS}
              value={headStart}
              onChange={setHeadStart}
            />
          )}
        </div>
        <div class="row tight">
          {task !== "top up" && (
            <Button size="small" icon={Shuffle} onClick={() => setSeed(seed + 1)}>
              {task === "match" ? "Another opponent" : "Deal again"}
            </Button>
          )}
          {tasks
            .filter((other) => other !== task)
            .map((other) => (
              <Button key={other} size="small" onClick={() => setTask(other)}>
                {TASKS[other]}
              </Button>
            ))}
        </div>
        {latest && (
          <details class="fl-evidence">
            <summary class="small muted">{evidence(latest)}</summary>
            <Chart
              readings={answers}
              battles={latest.so_far ? latest.most_battles : latest.battles || 1}
              names={latest.armies.map(({ name }) => name)}
              sides={sides}
              aim={younger ? "the aim" : "fair"}
            >
              It starts from what such toys were worth in thousands of battles. The computer then
              plays these armies, and others very like them, as well as it can.
            </Chart>
          </details>
        )}
      </div>
    </Dialog>
  );
}

function evidence({ battles, so_far }: Evened) {
  if (so_far) return `Still checking, so it may change: ${counted(battles, "battle")}`;
  return battles ? `Checked in ${counted(battles, "battle")}` : "An estimate, with no battles";
}

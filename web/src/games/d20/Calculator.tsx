import {
  Bars,
  chanceOf,
  Notice,
  Panel,
  percent,
  readQuery,
  Stepper,
  signed,
  useQuery,
  useTool,
} from "@shell";
import { useState } from "preact/hooks";
import { ScoreDice } from "./art/ScoreDice";
import { ScoresRequestBounds } from "./constants.gen";
import type { ScoresAnswer } from "./types.gen";
import "./art/art.css";

const EXAMPLE = [1, 2, 5];

function diceInAddress(): number[] {
  const { maxItems, each } = ScoresRequestBounds.dice;
  const faces = [...(readQuery().get("dice") ?? "")].map(Number);
  const fits =
    faces.length === maxItems && faces.every((face) => face >= each.min && face <= each.max);
  return fits ? faces : EXAMPLE;
}

export default function Calculator() {
  const [dice, setDice] = useState(diceInAddress);
  const { data, error } = useTool<ScoresAnswer>("d20", "scores", { dice }, { delay: 0 });
  useQuery({ dice: dice.join("") });
  const { roll, rows = [] } = data ?? {};
  return (
    <div class="stack">
      <Panel title="An ability score" rule="scores">
        <p>Roll three dice. The lowest one that is not a 1 becomes a 6.</p>
        <div class="row">
          {dice.map((face, index) => (
            <Stepper
              key={index}
              label={`Die ${index + 1}`}
              value={face}
              {...ScoresRequestBounds.dice.each}
              onChange={(value) => setDice(dice.map((old, at) => (at === index ? value : old)))}
            />
          ))}
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
        {roll && (
          <output class="row d20-scored">
            <ScoreDice score={roll} />
            <b class="display">
              Score {roll.score}, mod {signed(roll.mod)}
            </b>
          </output>
        )}
      </Panel>
      {data && (
        <Panel title={`Every score (mean ${chanceOf(data.mean).toFixed(2)})`}>
          <Bars
            label="The chance of each score"
            columns
            rows={rows.map(({ score, chance }) => ({
              label: score,
              chance,
              tone: score === roll?.score ? "good" : undefined,
            }))}
          />
          <table class="d20-odds num">
            <thead>
              <tr>
                {["Score", "Mod", "Exactly", "Or more", "Or more, best of six"].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.score}>
                  <th scope="row">{row.score}</th>
                  <td>{signed(row.mod)}</td>
                  <td>{row.chance}</td>
                  <td>{percent(row.at_least)}</td>
                  <td>{percent(row.best_of_six)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      )}
    </div>
  );
}

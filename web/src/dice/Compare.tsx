/** Several expressions on one chart. The address always holds what is shown. */

import { Button, Chip, Choices, Empty, Panel, readQuery, useQuery } from "@shell";
import { ChartColumn, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Chart } from "./Chart";
import { MODES, type Mode, reaches, type Series, visibleTotals } from "./curves";
import { ExpressionCard } from "./ExpressionCard";
import { Figures, Readout } from "./Figures";
import { LOOKS } from "./Marker";
import { Notation } from "./Notation";
import type { Curve } from "./types.gen";

const EXAMPLES: [string, string[], Mode][] = [
  ["Is advantage worth +3?", ["d20 adv", "d20+3", "d20"], "at_least"],
  ["Two small dice or one big", ["2d6", "d12"], "exactly"],
  ["Drop the lowest", ["4d6kh3", "3d6"], "exactly"],
  ["Exploding dice", ["3d6!", "3d8"], "at_least"],
  ["Counting hits", ["6d6cs>=5"], "exactly"],
];
const MODE_OPTIONS = Object.entries(MODES).map(([value, label]) => ({
  value: value as Mode,
  label,
}));

type Row = { look: number; text: string };
const rowsOf = (texts: string[]) => texts.slice(0, LOOKS).map((text, look) => ({ look, text }));

function fromAddress() {
  const query = readQuery();
  const at = Number(query.get("at") || Number.NaN);
  return {
    rows: rowsOf(query.has("e") ? query.getAll("e") : ["2d6"]),
    mode: MODE_OPTIONS.find(({ value }) => value === query.get("show"))?.value ?? "exactly",
    picked: Number.isSafeInteger(at) ? at : null,
  };
}

export function Compare() {
  const [start] = useState(fromAddress);
  const [rows, setRows] = useState<Row[]>(start.rows);
  const [mode, setMode] = useState(start.mode);
  const [picked, setPicked] = useState(start.picked);
  const [drawn, setDrawn] = useState<Record<number, { name: string; curve: Curve } | null>>({});
  const [added, setAdded] = useState<number | null>(null);

  useQuery([
    ...rows.map(({ text }) => ["e", text]),
    ...(mode === "exactly" ? [] : [["show", mode]]),
    ...(picked === null ? [] : [["at", String(picked)]]),
  ]);

  const add = (text: string) => {
    const blank = rows.find((row) => !row.text.trim());
    const free = [...Array(LOOKS).keys()].find((look) => rows.every((row) => row.look !== look));
    // An example fills a blank row. With no look left, it replaces the last row.
    const look = text && blank ? blank.look : (free ?? rows.at(-1)?.look ?? 0);
    setRows([...rows.filter((row) => row.look !== look), { look, text }]);
    setAdded(look);
  };
  const series: Series[] = rows.flatMap(({ look }) => {
    const found = drawn[look];
    return found ? [{ look, ...found }] : [];
  });
  const totals = visibleTotals(series, [start.picked, picked]);
  // A link's total is always read off. One picked here gives way when other dice cannot reach it.
  const stands =
    picked !== null &&
    (picked === start.picked || series.some(({ curve }) => reaches(curve, picked)));
  const total = stands ? picked : (series[0]?.curve.median ?? 0);

  return (
    <div class="odds-compare">
      <section class="odds-inputs stack" aria-label="Dice to compare">
        {rows.map((row, index) => (
          <ExpressionCard
            key={row.look}
            {...row}
            label={`Dice ${index + 1}`}
            focus={added === row.look}
            onText={(text) => setRows(rows.map((each) => (each === row ? { ...row, text } : each)))}
            onCurve={(found) => setDrawn((all) => ({ ...all, [row.look]: found }))}
            onRemove={
              rows.length > 1 ? () => setRows(rows.filter((each) => each !== row)) : undefined
            }
          />
        ))}
        {rows.length < LOOKS && (
          <Button icon={Plus} onClick={() => add("")}>
            Compare with other dice
          </Button>
        )}
      </section>
      <Panel class="odds-results">
        {series.length ? (
          <div class="stack">
            <Choices
              label="Chance of"
              hideLabel
              options={MODE_OPTIONS}
              value={mode}
              onChange={setMode}
            />
            <Chart series={series} totals={totals} mode={mode} total={total} onTotal={setPicked} />
            <Readout series={series} mode={mode} total={total} />
            <Figures series={series} mode={mode} />
          </div>
        ) : (
          <Empty icon={ChartColumn} title="Nothing to chart yet">
            Type some dice, such as 2d6+3, or pick an example.
          </Empty>
        )}
      </Panel>
      <section class="odds-help stack" aria-label="Examples and notation">
        <h2 class="eyebrow">Try one</h2>
        <div class="row tight">
          {EXAMPLES.map(([title, texts, shown]) => (
            <Chip
              key={title}
              onClick={() => {
                setRows(rowsOf(texts));
                setMode(shown);
                setPicked(null);
              }}
            >
              {title}
            </Chip>
          ))}
        </div>
        <Notation onPick={add} />
      </section>
    </div>
  );
}

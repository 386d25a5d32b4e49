/** The numbers behind the chart. */

import { Button, Chance } from "@shell";
import { useState } from "preact/hooks";
import { chanceText, MODES, type Mode, numberText, read, type Series } from "./curves";
import { Swatch } from "./Marker";

const PAGE = 100;

type Props = { series: Series[]; mode: Mode };

export function Readout({ series, mode, total }: Props & { total: number }) {
  return (
    <div class="odds-readout" role="status">
      <h2>
        {MODES[mode]} {numberText(total)}
      </h2>
      <ul class="plain-list">
        {series.map(({ look, name, curve }) => {
          const reading = read(curve, mode, total);
          return (
            <li key={look}>
              <Swatch look={look} />
              <span class="odds-name">{name}</span>
              <Chance chance={reading.fraction ?? reading.chance}>
                <b class="num">{chanceText(reading)}</b>
              </Chance>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Figures(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details class="odds-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Every total in a table</summary>
      {open && <Table {...props} />}
    </details>
  );
}

function Table({ series, mode }: Props) {
  const [rows, setRows] = useState(PAGE);
  const totals = [...new Set(series.flatMap(({ curve }) => curve.totals))].sort((a, b) => a - b);
  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="odds-scroll" tabIndex={0} aria-label="Every total">
        <table class="odds-table num">
          <thead>
            <tr>
              <th scope="col">{MODES[mode]}</th>
              {series.map(({ look, name }) => (
                <th key={look} scope="col">
                  <Swatch look={look} /> {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {totals.slice(0, rows).map((total) => (
              <tr key={total}>
                <th scope="row">{numberText(total)}</th>
                {series.map(({ look, curve }) => {
                  const reading = read(curve, mode, total);
                  return (
                    <td key={look}>
                      {chanceText(reading)}
                      {reading.fraction?.includes("/") && <small>{reading.fraction}</small>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {totals.length > rows && <Button onClick={() => setRows(rows * 4)}>Show more totals</Button>}
      {series.some(({ curve }) => curve.sampled) && (
        <p class="muted small">There are too many totals to list, so these are evenly spaced.</p>
      )}
      {series.some(({ curve }) => curve.cut_off || curve.totals[0] !== curve.lowest) && (
        <p class="muted small">Extremes rarer than one in a billion are left out.</p>
      )}
    </div>
  );
}

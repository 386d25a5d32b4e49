/** Plays any game that has no screen of its own: its view as an outline, its offers as forms. */

import type { Table } from "../contract";
import { OfferButton } from "../parts/forms/offers";
import { Panel } from "../parts/panels";
import { TvStage } from "./tv/TvStage";

function Outline({ value, table }: { value: unknown; table: Table }) {
  if (value === null || typeof value !== "object") {
    if (typeof value === "boolean") return <>{value ? "yes" : "no"}</>;
    return <>{table.seats.find(({ id }) => id === value)?.name ?? String(value ?? "none")}</>;
  }
  const parts = Object.entries(value);
  if (!parts.length) return <span class="muted">none</span>;
  if (Array.isArray(value))
    return (
      <ul class="outline">
        {value.map((item, index) => (
          <li key={index}>
            <Outline value={item} table={table} />
          </li>
        ))}
      </ul>
    );
  return (
    <dl class="outline">
      {parts.map(([name, part]) => (
        <div key={name}>
          <dt>{table.seats.find(({ id }) => id === name)?.name ?? name.replaceAll("_", " ")}</dt>
          <dd>
            <Outline value={part} table={table} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Fallback({ table }: { table: Table }) {
  const outline = (
    <Panel title="The game so far">
      <Outline value={table.view} table={table} />
    </Panel>
  );
  if (table.spectator) return <TvStage>{outline}</TvStage>;
  return (
    <>
      <Panel title="What you can do" tone="accent">
        <div class="row">
          {table.offers.map((offer) => (
            <OfferButton key={JSON.stringify([offer.command, offer.label])} offer={offer} />
          ))}
          {!table.offers.length && <p class="muted">Nothing just now. You can chat and roll.</p>}
        </div>
      </Panel>
      {outline}
    </>
  );
}

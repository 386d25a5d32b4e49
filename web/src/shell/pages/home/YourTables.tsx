/** The tables at which this device has a seat, has asked for one, or watches. */

import { BellRing, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { StatusRequestBounds } from "../../constants.gen";
import { type KnownTable, knownTable, knownTables, rememberTable } from "../../device/tables";
import { tableHref } from "../../lib/routes";
import { toast } from "../../lib/toasts";
import { ago, cx, listed } from "../../lib/words";
import { api } from "../../net/api";
import { usePolling } from "../../net/usePolling";
import { Button, IconButton } from "../../parts/buttons";
import { Confirm } from "../../parts/forms/Confirm";
import type { GameInfo, StatusAnswer, TableStatus } from "../../types.gen";
import { cardOf } from "../cards";
import { dropRequest, requestHref, withdrawRequest } from "../joining/request";
import { LinkCard } from "../sharing/LinkCard";
import { ImportedMark } from "./ImportedMark";

const FIRST_SHOWN = 6;
const REFRESH_MS = 20_000;

/** Notes what a restored device does not know yet, and what has changed since its last visit. */
function remember({ table, game, title, played, seats, host }: TableStatus): void {
  const known = knownTable(table);
  if (!known) return;
  rememberTable(table, {
    game,
    title,
    hostSeat: host,
    // A later time would cost this device its "Last time…".
    played: Math.min(known.played, played),
    seats: known.seats.map((mine) => ({ ...mine, name: seats[mine.seat] ?? mine.name })),
  });
}

async function statusesOf(tables: KnownTable[]): Promise<TableStatus[]> {
  const held = tables.map(({ id, seats, watching }) => ({
    table: id,
    tokens: [...seats.map(({ token }) => token), ...(watching ? [watching] : [])],
  }));
  const found: TableStatus[] = [];
  while (held.length) {
    const body = { tables: held.splice(0, StatusRequestBounds.tables.maxItems) };
    found.push(...(await api<StatusAnswer>("device/tables", { body })).tables);
  }
  found.forEach(remember);
  return found;
}

function forget(table: KnownTable): void {
  // If the server cannot be told, the request runs out by itself.
  if (requestHref(table.id)) withdrawRequest(table.id).catch(() => {});
  dropRequest(table.id);
  if (!table.seats.length && !table.watching) return;
  rememberTable(table.id, { seats: [], watching: undefined });
  const run = () => rememberTable(table.id, table);
  toast(`This device forgot “${table.title}”.`, undefined, { label: "Undo", run });
}

function ForgetHostsKey({ table, onClose }: { table: KnownTable; onClose: () => void }) {
  const host = table.seats.find(({ seat }) => seat === table.hostSeat) ?? table.seats[0];
  const [showing, setShowing] = useState(false);
  return (
    <Confirm
      title={`Forget “${table.title}”?`}
      confirm="Forget it"
      run={() => forget(table)}
      onClose={onClose}
    >
      <p>
        You are its host. Unless another device has your seat, this is the only key to it, and only
        the server's owner could let you back in.
      </p>
      {showing ? (
        <>
          <p>Whoever opens this link is the host, secrets and all. Keep it private.</p>
          <LinkCard label="Recovery link" hash={tableHref(table.id, "seat", host.token)} />
        </>
      ) : (
        <Button onClick={() => setShowing(true)}>Show a recovery link first</Button>
      )}
    </Confirm>
  );
}

/** What this device is at the table, and where its row leads. */
function placeAt({ id, seats }: KnownTable): { role: string; href: string; isTv?: true } {
  if (seats.length > 2) return { role: `${seats.length} seats`, href: tableHref(id) };
  if (seats.length) return { role: listed(seats.map(({ name }) => name)), href: tableHref(id) };
  const request = requestHref(id);
  if (request) return { role: "you asked for a seat", href: request };
  return { role: "watching", href: tableHref(id, "tv"), isTv: true };
}

type RowProps = { table: KnownTable; status?: TableStatus; game?: GameInfo; isOwner: boolean };

function YourTable({ table, status, game, isOwner }: RowProps) {
  const { Emblem } = cardOf(table.game);
  const [warning, setWarning] = useState(false);
  const { role, href, isTv } = placeAt(table);
  const facts = [game?.title, role, ago(status?.played ?? table.played)];
  const myTurn = !!status?.awaited.length;
  // The owner can take any host's seat back.
  const mayLoseKey = table.seats.some(({ seat }) => seat === table.hostSeat) && !isOwner;
  return (
    <li class={cx("my-table", myTurn && "is-my-turn")} data-game={table.game}>
      <a href={href} data-remote={isTv}>
        <span class="box-art">
          <Emblem />
        </span>
        <span class="grow">
          <b class="display">{table.title || "A table"}</b>
          {myTurn && (
            <small class="my-turn">
              <BellRing aria-hidden="true" /> Your turn
            </small>
          )}
          <small>{facts.filter(Boolean).join(" · ")}</small>
          {!!status?.imported && <ImportedMark at={status.imported} />}
        </span>
      </a>
      <IconButton
        icon={X}
        label={`Forget ${table.title} on this device`}
        onClick={() => (mayLoseKey ? setWarning(true) : forget(table))}
      />
      {warning && <ForgetHostsKey table={table} onClose={() => setWarning(false)} />}
    </li>
  );
}

export function YourTables({ games, isOwner }: { games: GameInfo[]; isOwner: boolean }) {
  const tables = knownTables().filter(
    (table) => table.seats.length || table.watching || requestHref(table.id),
  );
  const [all, setAll] = useState(false);
  // More are asked about than are shown, since one that is out of sight may be waiting.
  const asked = all ? tables : tables.slice(0, StatusRequestBounds.tables.maxItems);
  const { data: statuses } = usePolling(
    asked.length ? () => statusesOf(asked) : null,
    () => REFRESH_MS,
    [String(asked.map(({ id }) => id).sort())],
  );
  if (!tables.length) return null;
  const statusOf = ({ id }: KnownTable) => statuses?.find(({ table }) => table === id);
  const shown = tables.filter(
    (table, at) => all || at < FIRST_SHOWN || statusOf(table)?.awaited.length,
  );
  return (
    <section class="stack">
      <h2>Your tables</h2>
      <ul class="my-tables plain-list">
        {shown.map((table) => (
          <YourTable
            key={table.id}
            table={table}
            status={statusOf(table)}
            game={games.find(({ id }) => id === table.game)}
            isOwner={isOwner}
          />
        ))}
      </ul>
      {shown.length < tables.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          Show all {tables.length}
        </Button>
      )}
    </section>
  );
}

/** Every table on the server, and the way back to each one's host's seat. */

import { Crown, QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { knownTable, rememberTable } from "../../../device/tables";
import { tableHref } from "../../../lib/routes";
import { ago, counted } from "../../../lib/words";
import { api, messageOf } from "../../../net/api";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { TextField } from "../../../parts/forms/fields";
import { Notice } from "../../../parts/panels";
import type { GameInfo, ListedTable, SeatToken } from "../../../types.gen";
import { takeSeat } from "../../joining/takeSeat";
import { LinkCard } from "../../sharing/LinkCard";
import { ReachChoice } from "../../sharing/ReachChoice";
import { ImportedMark } from "../ImportedMark";

const PAGE = 20;

function HostSeatDialog({ table, onClose }: { table: ListedTable; onClose: () => void }) {
  const [link, setLink] = useState<SeatToken>();
  const [problem, setProblem] = useState("");

  /** One link serves both buttons, so that the log tells of it once. */
  async function withLink(use: (link: SeatToken) => void) {
    try {
      use(link ?? (await api<SeatToken>(`owner/tables/${table.table}/host`, { body: {} })));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  function sitHere(seat: SeatToken) {
    rememberTable(table.table, { game: table.game, title: table.title });
    takeSeat(table.table, seat);
  }

  return (
    <Dialog title={`The host's seat at “${table.title}”`} onClose={onClose}>
      <p>
        It is {table.host}'s, and shows all that the host may know. The table's log will say that
        you made a link to it. {table.host}'s other devices keep the seat.
      </p>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Button kind="primary" icon={Crown} onClick={() => withLink(sitHere)}>
        Take it on this device
      </Button>
      {link ? (
        <LinkCard
          label={`${table.host}'s recovery link`}
          hash={tableHref(table.table, "seat", link.token)}
        />
      ) : (
        <Button icon={QrCode} onClick={() => withLink(setLink)}>
          Show a link for {table.host}
        </Button>
      )}
      {link && <ReachChoice />}
    </Dialog>
  );
}

function Row({ table, game }: { table: ListedTable; game?: GameInfo }) {
  const [asking, setAsking] = useState(false);
  const { title, host, seats, played, imported } = table;
  const known = knownTable(table.table);
  const hostsHere = known?.seats.some(({ seat }) => seat === table.host_seat);
  const facts = host
    ? [`${host} hosts`, counted(seats, "seat")]
    : ["damaged: restore it from a backup"];
  return (
    <li>
      <span class="grow">
        <b>{title || table.table}</b>
        <small>{[game?.title ?? table.game, ...facts, ago(played)].join(" · ")}</small>
        {imported > 0 && <ImportedMark at={imported} />}
      </span>
      {hostsHere && (
        <a class="button is-small" href={tableHref(table.table)} aria-label={`Open ${title}`}>
          Open
        </a>
      )}
      {host && !hostsHere && (
        <Button size="small" aria-label={`Host's seat at ${title}`} onClick={() => setAsking(true)}>
          Host's seat
        </Button>
      )}
      {asking && <HostSeatDialog table={table} onClose={() => setAsking(false)} />}
    </li>
  );
}

export function EveryTable({ tables, games }: { tables: ListedTable[]; games: GameInfo[] }) {
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const wanted = query.trim().toLowerCase();
  const found = tables.filter(({ title, host }) =>
    `${title} ${host}`.toLowerCase().includes(wanted),
  );
  return (
    <div class="stack">
      {tables.length > PAGE && (
        <TextField label="Find a table or a host" type="search" value={query} onValue={setQuery} />
      )}
      {!found.length && (
        <p class="muted">{wanted ? "None matches." : "There are no tables yet."}</p>
      )}
      <ul class="owner-list plain-list">
        {found.slice(0, limit).map((table) => (
          <Row key={table.table} table={table} game={games.find(({ id }) => id === table.game)} />
        ))}
      </ul>
      {found.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </div>
  );
}

import { BookOpen, ChartColumn, FolderOpen, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { pickFile } from "../../device/files";
import { type KnownTable, knownTables, myName, rememberTable } from "../../device/tables";
import { tableHref } from "../../lib/routes";
import { toast } from "../../lib/toasts";
import { ago, listed } from "../../lib/words";
import { useAsync } from "../../net/queries";
import { serverInfo } from "../../net/server";
import { ErrorNotice } from "../../parts/Boundary";
import { Button, IconButton } from "../../parts/buttons";
import { ThemeSwitch } from "../../parts/forms/ThemeSwitch";
import { useTitle } from "../../parts/Page";
import { Spinner } from "../../parts/panels";
import { openRules } from "../../parts/RuleLink";
import type { GameInfo } from "../../types.gen";
import { cardOf } from "./cards";
import { importTable, openTable } from "./createTable";
import { Hero } from "./Hero";
import { NewTable } from "./NewTable";

const FIRST_SHOWN = 6;

function GameBox({ game }: { game: GameInfo }) {
  const { Emblem, tagline, actions = [] } = cardOf(game.id);
  const [starting, setStarting] = useState(false);
  const trySample = () =>
    openTable({
      game: game.id,
      title: `${game.title} sample`,
      name: myName() || (game.has_gm ? "GM" : "Host"),
      sample: true,
      solo: true,
    });
  return (
    <article class="box" data-game={game.id} aria-label={game.title}>
      <div class="box-art">
        <Emblem />
      </div>
      <div class="box-band">
        <h3>{game.title}</h3>
        <IconButton
          icon={BookOpen}
          label={`Rules of ${game.title}`}
          onClick={() => openRules(undefined, game.id)}
        />
      </div>
      <div class="box-body">
        {tagline && <p class="eyebrow">{tagline}</p>}
        <p class="grow">{game.blurb}</p>
        {actions.length > 0 && (
          <div class="box-extras">
            {actions.map(({ label, href, run }) =>
              href ? (
                <a key={label} href={href}>
                  {label}
                </a>
              ) : (
                <button key={label} type="button" onClick={run}>
                  {label}
                </button>
              ),
            )}
          </div>
        )}
        <div class="box-buttons">
          <Button kind="primary" onClick={() => setStarting(true)}>
            Start a table
          </Button>
          <Button onClick={trySample}>Try the sample</Button>
        </div>
      </div>
      {starting && <NewTable game={game} onClose={() => setStarting(false)} />}
    </article>
  );
}

function MyTable({ table, games }: { table: KnownTable; games: GameInfo[] }) {
  const { Emblem } = cardOf(table.game);
  const names = table.seats.map((seat) => seat.name);
  const role = names.length > 2 ? `${names.length} seats` : listed(names);
  const forget = () => {
    rememberTable(table.id, { seats: [], watching: undefined });
    const run = () => rememberTable(table.id, table);
    toast(`This device forgot “${table.title}”.`, undefined, { label: "Undo", run });
  };
  return (
    <li class="my-table" data-game={table.game}>
      <a href={names.length ? tableHref(table.id) : tableHref(table.id, "tv")}>
        <span class="box-art">
          <Emblem />
        </span>
        <span class="grow">
          <b class="display">{table.title || "A table"}</b>
          <small>
            {[
              games.find(({ id }) => id === table.game)?.title,
              role || "watching",
              ago(table.played),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
      </a>
      <IconButton icon={X} label={`Forget ${table.title} on this device`} onClick={forget} />
    </li>
  );
}

export function Home() {
  const { data: server, error } = useAsync(serverInfo, []);
  const tables = knownTables().filter((table) => table.seats.length || table.watching);
  const [all, setAll] = useState(false);
  useTitle("Game Night");
  const bringIn = async () => {
    const file = await pickFile();
    if (file) await importTable(file);
  };
  return (
    <div class="home">
      <Hero />
      <main>
        {tables.length > 0 && (
          <section class="stack">
            <h2>Your tables</h2>
            <ul class="my-tables plain-list">
              {tables.slice(0, all ? undefined : FIRST_SHOWN).map((table) => (
                <MyTable key={table.id} table={table} games={server?.games ?? []} />
              ))}
            </ul>
            {!all && tables.length > FIRST_SHOWN && (
              <Button kind="quiet" onClick={() => setAll(true)}>
                Show all {tables.length}
              </Button>
            )}
          </section>
        )}
        <section class="stack">
          <h2>Pick a game</h2>
          {error && <ErrorNotice title="The games could not be listed">{error}</ErrorNotice>}
          {!server && !error && <Spinner />}
          <div class="shelf">
            {server?.games.map((game) => (
              <GameBox key={game.id} game={game} />
            ))}
          </div>
        </section>
      </main>
      <footer>
        <div class="row">
          <a class="button" href="#/odds">
            <ChartColumn aria-hidden="true" /> Dice and odds
          </a>
          <Button icon={FolderOpen} onClick={bringIn}>
            Import a table
          </Button>
        </div>
        <ThemeSwitch />
      </footer>
    </div>
  );
}

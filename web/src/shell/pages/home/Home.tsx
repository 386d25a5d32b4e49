import { BookOpen, ChartColumn, FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { pickFile } from "../../device/files";
import { myName } from "../../device/tables";
import { useAsync } from "../../net/queries";
import { server as knownServer, serverInfo } from "../../net/server";
import { ErrorNotice } from "../../parts/Boundary";
import { Button, IconButton } from "../../parts/buttons";
import { ThemeSwitch } from "../../parts/forms/ThemeSwitch";
import { useTitle } from "../../parts/Page";
import { Notice, Spinner } from "../../parts/panels";
import { openRules } from "../../parts/RuleLink";
import type { GameInfo } from "../../types.gen";
import { cardOf } from "../cards";
import { CodeBox } from "../joining/CodeBox";
import { HostSeatRequests } from "../joining/requests";
import { importTable, openTable } from "./createTable";
import { copyWarning, deviceCopy } from "./deviceCopy";
import { Hero } from "./Hero";
import { NewTable } from "./NewTable";
import { ThisServer } from "./owner/ThisServer";
import { YourTables } from "./YourTables";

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

export default function Home() {
  const { error } = useAsync(serverInfo, []);
  const server = knownServer.value;
  const problem = deviceCopy.problem.value;
  useTitle("Game Night");
  const bringIn = async () => {
    const file = await pickFile();
    if (file) await importTable(file);
  };
  return (
    <div class="home">
      <Hero />
      <main>
        {problem && <Notice tone="warn">{copyWarning(problem)}</Notice>}
        {server?.is_owner && <HostSeatRequests />}
        <YourTables games={server?.games ?? []} isOwner={!!server?.is_owner} />
        <CodeBox />
        <section class="stack">
          <h2>Pick a game</h2>
          {server?.why_no_tables && <Notice>{server.why_no_tables}</Notice>}
          {error && <ErrorNotice title="The games could not be listed">{error}</ErrorNotice>}
          {!server && !error && <Spinner />}
          <div class="shelf">
            {server?.games.map((game) => (
              <GameBox key={game.id} game={game} />
            ))}
          </div>
        </section>
        {server?.is_owner && <ThisServer games={server.games} />}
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

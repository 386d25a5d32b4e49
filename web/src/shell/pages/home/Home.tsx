import { BookOpen, ChartColumn, FolderOpen, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { pickFile } from "../../device/files";
import { myName } from "../../device/tables";
import { api } from "../../net/api";
import { useAsync } from "../../net/queries";
import { server as knownServer, serverInfo } from "../../net/server";
import { ErrorNotice } from "../../parts/Boundary";
import { Button, IconButton } from "../../parts/buttons";
import { ThemeSwitch } from "../../parts/forms/ThemeSwitch";
import { useTitle } from "../../parts/Page";
import { Notice, Spinner } from "../../parts/panels";
import { openRules } from "../../parts/RuleLink";
import type { GameInfo, Shelf, ShelfEntry } from "../../types.gen";
import { PasteButton } from "../adventures/PasteButton";
import { Bookshelf } from "../adventures/shelf/Bookshelf";
import { StartAdventure } from "../adventures/shelf/StartAdventure";
import { cardOf } from "../cards";
import { CodeBox } from "../joining/CodeBox";
import { HostSeatRequests } from "../joining/requests";
import { importTable, openTable } from "./createTable";
import { copyWarning, deviceCopy } from "./deviceCopy";
import { Hero } from "./Hero";
import { NewTable } from "./NewTable";
import { ThisServer } from "./owner/ThisServer";
import { YourTables } from "./YourTables";

/** `campaign` is the longest of the game's adventures. */
function GameBox({ game, campaign }: { game: GameInfo; campaign?: ShelfEntry }) {
  const { Emblem, tagline, actions = [], withoutGm } = cardOf(game.id);
  const [starting, setStarting] = useState(false);
  const [startingWithoutGm, setStartingWithoutGm] = useState(false);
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
          {withoutGm && campaign && (
            <Button class="is-across" icon={Sparkles} onClick={() => setStartingWithoutGm(true)}>
              Play without a GM
            </Button>
          )}
          <Button kind="primary" onClick={() => setStarting(true)}>
            Start a table
          </Button>
          <Button onClick={trySample}>Try the sample</Button>
        </div>
      </div>
      {starting && <NewTable game={game} onClose={() => setStarting(false)} />}
      {startingWithoutGm && campaign && (
        <StartAdventure
          adventure={campaign}
          onlyWithoutGm
          onClose={() => setStartingWithoutGm(false)}
        />
      )}
    </article>
  );
}

export default function Home() {
  const { error } = useAsync(serverInfo, []);
  const server = knownServer.value;
  const problem = deviceCopy.problem.value;
  const shelf = useAsync((signal) => api<Shelf>("adventures", { signal }), []);
  const adventures = shelf.data?.adventures ?? [];
  const longestOf = (game: GameInfo) =>
    adventures.filter((each) => each.game === game.id).sort((a, b) => b.sessions - a.sessions)[0];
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
          <div class="spread">
            <h2>Pick a game</h2>
            <PasteButton games={server?.games ?? []} />
          </div>
          {server?.why_no_tables && <Notice>{server.why_no_tables}</Notice>}
          {error && <ErrorNotice title="The games could not be listed">{error}</ErrorNotice>}
          {!server && !error && <Spinner />}
          <div class="shelf">
            {server?.games.map((game) => (
              <GameBox key={game.id} game={game} campaign={longestOf(game)} />
            ))}
          </div>
        </section>
        <Bookshelf adventures={adventures} games={server?.games ?? []} />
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

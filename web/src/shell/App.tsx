/** Picks the page for the address. */

import { untracked } from "@preact/signals";
import { BookOpen, Signpost } from "lucide-preact";
import { knownTable } from "./device/tables";
import { currentHash, parseRoute } from "./lib/routes";
import { useAsync } from "./net/queries";
import { loadGame } from "./pages/games";
import { deviceCopy } from "./pages/home/deviceCopy";
import { KeyPrompt } from "./pages/home/NewTable";
import type { JoinProps } from "./pages/joining/JoinPage";
import { TokenPage } from "./pages/joining/TokenPage";
import { RulesDialog } from "./pages/reference/Help";
import { OwnerLink } from "./pages/sharing/OwnerLink";
import { TablePage } from "./pages/table/TablePage";
import { Boundary } from "./parts/Boundary";
import { IconButton } from "./parts/buttons";
import { Loading, lazyPart } from "./parts/lazy";
import { Page, useGameLook } from "./parts/Page";
import { Empty } from "./parts/panels";
import { openRules } from "./parts/RuleLink";
import { Toasts } from "./parts/Toasts";

const Home = lazyPart<object>(import.meta.glob("./pages/home/Home.tsx"));
const JoinPage = lazyPart<JoinProps>(import.meta.glob("./pages/joining/JoinPage.tsx"));
const PairPage = lazyPart<object>(import.meta.glob("./pages/joining/PairPage.tsx"));
const Odds = lazyPart<{ rest: string }>(import.meta.glob("../dice/index.tsx"));

function NotFound() {
  return (
    <Page title="Game Night">
      <Empty icon={Signpost} title="There is no page at this address">
        <p>If it came as a link, part of it may have been cut off.</p>
        <a class="button is-primary" href="#/">
          Go to the home page
        </a>
      </Empty>
    </Page>
  );
}

function GamePage({ game, name, rest }: { game: string; name: string; rest: string }) {
  const { data: client, error } = useAsync(() => loadGame(game), []);
  const page = Object.entries(client?.pages ?? {}).find(([key]) => key === name)?.[1];
  useGameLook(game);
  if (client && !page) return <NotFound />;
  const rules = <IconButton icon={BookOpen} label="Rules" onClick={() => openRules()} />;
  return (
    <Page title={page?.title ?? "Game Night"} actions={rules}>
      <Boundary retryOn={name}>
        {page ? <page.Page rest={rest} /> : <Loading failed={!!error} />}
      </Boundary>
      <RulesDialog />
    </Page>
  );
}

function onlyWatches(table: string): boolean {
  // Settled on arrival: a player who loses their seat is told so, and not shown the TV.
  const known = untracked(() => knownTable(table));
  return !known?.seats.length && !!known?.watching;
}

function pageAt(hash: string) {
  const route = parseRoute(hash);
  switch (route.page) {
    case "home":
      return <Home />;
    case "odds":
      return (
        <Page key="odds" title="Dice and odds">
          <Odds rest={route.rest} />
          <RulesDialog />
        </Page>
      );
    case "game":
      return <GamePage key={route.game} game={route.game} name={route.name} rest={route.rest} />;
    case "table":
      return <TablePage key={hash} id={route.table} tv={onlyWatches(route.table)} />;
    case "tv":
      return <TablePage key={hash} id={route.table} tv />;
    case "join":
      return <JoinPage key={hash} table={route.table} way={{ invite: route.secret }} />;
    case "code":
      return <JoinPage key={hash} table={route.table} way={{ code: route.secret }} />;
    case "pair":
      return <PairPage />;
    case "token":
      return <TokenPage key={hash} table={route.table} secret={route.secret} />;
    case "owner":
      return <OwnerLink key={hash} secret={route.secret} />;
    case "unknown":
      return <NotFound />;
  }
}

/** No page may decide that this device has nothing, until the server has said what it had. */
function mustWaitForCopy(hash: string): boolean {
  const route = parseRoute(hash);
  if (route.page === "odds") return false;
  if (route.page === "table" && untracked(() => knownTable(route.table))?.seats.length)
    return false;
  return !deviceCopy.settled.value;
}

export function App() {
  const hash = currentHash.value;
  return (
    <>
      <Boundary retryOn={hash}>{mustWaitForCopy(hash) ? <Loading /> : pageAt(hash)}</Boundary>
      <KeyPrompt />
      <Toasts />
    </>
  );
}

/** Picks the page for the address. */

import { untracked } from "@preact/signals";
import { BookOpen, Signpost } from "lucide-preact";
import { knownTable } from "./device/tables";
import { route } from "./lib/routes";
import { useAsync } from "./net/queries";
import { loadGame } from "./pages/games";
import { Home } from "./pages/home/Home";
import { Join, Return } from "./pages/home/links";
import { KeyPrompt } from "./pages/home/NewTable";
import { Reference } from "./pages/reference/Reference";
import { TablePage } from "./pages/table/TablePage";
import { Boundary, Trouble } from "./parts/Boundary";
import { IconButton } from "./parts/buttons";
import { lazyPart } from "./parts/lazy";
import { Page, useGameLook } from "./parts/Page";
import { Empty, Spinner } from "./parts/panels";
import { openRules } from "./parts/RuleLink";
import { Toasts } from "./parts/Toasts";

function Loading({ failed }: { failed?: boolean }) {
  if (!failed) return <Spinner class="centred" />;
  return <Trouble title="This page could not be loaded">Check the connection and reload.</Trouble>;
}

const Odds = lazyPart<{ rest: string }>(import.meta.glob("../dice/index.tsx"), Loading);

function Nowhere() {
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
  if (client && !page) return <Nowhere />;
  const rules = <IconButton icon={BookOpen} label="Rules" onClick={() => openRules()} />;
  return (
    <Page title={page?.title ?? "Game Night"} actions={rules}>
      <Boundary retryOn={name}>
        {page ? <page.Page rest={rest} /> : <Loading failed={!!error} />}
      </Boundary>
    </Page>
  );
}

function pageAt(hash: string) {
  const [area = "", ...path] = hash.replace(/^#\/?|\?.*/g, "").split("/");
  const [id, kind, ...rest] = path;
  if (!area) return <Home />;
  if (area === "odds")
    return (
      <Page key="odds" title="Dice and odds">
        <Odds rest={path.join("/")} />
      </Page>
    );
  if (area === "g" && kind)
    return <GamePage key={id} game={id} name={kind} rest={rest.join("/")} />;
  if (area !== "t" || !/^[\w-]+$/.test(id ?? "")) return <Nowhere />;
  if (!kind || kind === "tv") {
    // Settled on arrival: a player who loses their seat is told so, and not shown the TV.
    const known = untracked(() => knownTable(id));
    const tv = kind === "tv" || (!known?.seats.length && !!known?.watching);
    return <TablePage key={hash} id={id} tv={tv} />;
  }
  const [secret = ""] = rest;
  if (!/^[!-~]+$/.test(secret)) return <Nowhere />;
  if (kind === "join") return <Join key={hash} table={id} secret={secret} />;
  if (kind === "seat" || kind === "watch") return <Return key={hash} table={id} secret={secret} />;
  return <Nowhere />;
}

export function App() {
  const hash = route.value;
  return (
    <>
      <Boundary retryOn={hash}>{pageAt(hash)}</Boundary>
      <Reference />
      <KeyPrompt />
      <Toasts />
    </>
  );
}

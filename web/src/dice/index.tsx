/** The odds page: dice notation on one tab, and each game's calculator on its own. */

import {
  Button,
  capital,
  copyText,
  linkBase,
  Notice,
  navigate,
  Spinner,
  serverInfo,
  Tabs,
  toast,
  useAsync,
} from "@shell";
import { Link } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Compare } from "./Compare";
import "./odds.css";

const calculators = import.meta.glob<ComponentType>("../games/*/Calculator.tsx", {
  import: "default",
});
const calculatorOf = (game: string) => calculators[`../games/${game}/Calculator.tsx`];
const TABS = [
  { id: "", label: "Dice" },
  ...Object.keys(calculators)
    .map((path) => path.split("/")[2] ?? "")
    .map((id) => ({ id, label: /^d\d/.test(id) ? id : capital(id) })),
];

function openTab(): string {
  const game = location.hash.match(/^#\/odds\/([^/?]+)/)?.[1] ?? "";
  return calculatorOf(game) ? game : "";
}

export default function OddsPage() {
  // Each tab reads the address when it mounts, so a pasted link mounts it again.
  const [visit, setVisit] = useState(0);
  const revisit = () => setVisit((count) => count + 1);
  useEffect(() => {
    addEventListener("hashchange", revisit);
    return () => removeEventListener("hashchange", revisit);
  }, []);
  // Found beforehand, since Safari copies only within the tap itself.
  useAsync(serverInfo, []);
  const base = linkBase.value;
  const addresses = useRef<Record<string, string>>({});
  const tab = openTab();
  const change = (next: string) => {
    addresses.current[tab] = location.hash;
    navigate(addresses.current[next] ?? `#/odds${next && `/${next}`}`, { replace: true });
    revisit();
  };
  return (
    <div class="odds-page stack">
      <Tabs label="Calculators" tabs={TABS} value={tab} onChange={change}>
        {tab ? <Calculator key={`${tab}${visit}`} game={tab} /> : <Compare key={visit} />}
      </Tabs>
      <Button class="odds-share" icon={Link} onClick={() => share(base)}>
        Copy a link to these odds
      </Button>
    </div>
  );
}

async function share(base: string | undefined) {
  if (base && (await copyText(base + location.hash))) toast("Link copied.", "good");
  else toast("Copy the link from the address bar.", "warn");
}

function Calculator({ game }: { game: string }) {
  const { data: Loaded, error } = useAsync(async () => calculatorOf(game)?.(), [game]);
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!Loaded) return <Spinner label="Opening the calculator" />;
  return (
    <div data-game={game}>
      <Loaded />
    </div>
  );
}

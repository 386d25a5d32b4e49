import { lazyPart, Tabs, useStored } from "@shell";
import { Clapperboard, Drama, NotebookPen, ScrollText, Waypoints } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { DeskTab, MapTab, ThemeTab } from "./desk";
import { useStartAtTop } from "./parts/attention";
import { Play } from "./play/Play";
import { useMinimus } from "./table";

const Sheets = lazyPart(import.meta.glob("./sheet/Sheets.tsx"));
const Tv = lazyPart(import.meta.glob("./play/Tv.tsx"));

export function Screen() {
  const { table, view, gm } = useMinimus();
  const [stored, setTab] = useStored("minimus:tab", "play");
  const trading = view.round?.phase === "trading";
  const choosing = view.desk.choosing.step !== "closed";
  // The trade runs against the clock, so it must not start behind another tab.
  useEffect(() => {
    if (trading && !gm) setTab("play");
  }, [trading]);
  // Once the theme is chosen its tab has nothing more to do, and characters come next.
  const wasChoosing = useRef(choosing);
  useEffect(() => {
    if (wasChoosing.current && !choosing && stored === "theme") setTab("play");
    wasChoosing.current = choosing;
  }, [choosing]);
  // A card played from the desk opens its scene.
  useEffect(
    () =>
      table.onEntries((lines) => {
        if (gm && lines.some(({ kind }) => kind === "scene")) setTab("play");
      }),
    [gm],
  );
  useStartAtTop(stored);
  if (table.spectator) return <Tv />;
  const isWaitedFor = table.waitedFor || view.round?.slots.some((slot) => slot.due_unseen);
  const tabs = [
    { id: "play", label: "Play", icon: Drama, badge: isWaitedFor && stored !== "play" && "!" },
    { id: "sheets", label: "Sheets", icon: ScrollText },
    { id: "map", label: "Map", icon: Waypoints },
    gm
      ? { id: "desk", label: "Desk", icon: NotebookPen }
      : { id: "theme", label: "Theme", icon: Clapperboard, badge: choosing && "!" },
  ];
  const tab = tabs.some(({ id }) => id === stored) ? stored : "play";
  return (
    <Tabs class={`mm-tabs is-${tab}`} label="Minimus" tabs={tabs} value={tab} onChange={setTab}>
      {tab === "play" && <Play goTo={setTab} />}
      {tab === "sheets" && <Sheets />}
      {tab === "map" && <MapTab />}
      {tab === "desk" && <DeskTab />}
      {tab === "theme" && <ThemeTab />}
    </Tabs>
  );
}

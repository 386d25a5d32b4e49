import { AdventureTools, Button, Empty, lazyPart, Tabs, useStored } from "@shell";
import { ClipboardPaste } from "lucide-preact";
import { useStartAtTop } from "../parts/attention";
import { useDesk } from "../table";
import { CardsTab } from "./cards/CardsTab";
import { OpenCard } from "./cards/OpenCard";
import { Namesakes } from "./people/Namesakes";
import { StoryCheck, topicsOf } from "./plot/StoryCheck";

const ThemeTab = lazyPart(import.meta.glob("./theme/ThemeTab.tsx"));
const PlotTab = lazyPart(import.meta.glob("./plot/PlotTab.tsx"));
const CastTab = lazyPart(import.meta.glob("./plot/CastTab.tsx"));

const PAGES = { theme: ThemeTab, plot: PlotTab, cast: CastTab, cards: CardsTab, check: StoryCheck };

export default function DeskTab() {
  const { table, desk } = useDesk();
  const [chosen, choose] = useStored<keyof typeof PAGES | null>("desk:page", null);
  useStartAtTop(chosen ?? "");
  if (!desk.gm) return null;
  const page = chosen ?? (desk.gm.cards.length ? "cards" : "theme");
  const Page = PAGES[page];
  const hints = topicsOf(
    desk.gm.hints.filter(({ meets, dismissed }) => !meets && !dismissed),
  ).length;
  const isBare = !desk.theme && !desk.gm.cards.length && !desk.gm.story_so_far;
  return (
    <>
      {isBare && (
        <Empty icon={ClipboardPaste} title="Have you written notes?">
          Paste them as they are, and the desk fills itself: people, links and cards.{" "}
          <Button kind="primary" onClick={() => table.open("paste")}>
            Paste your notes
          </Button>
        </Empty>
      )}
      <Tabs
        class="desk-pages"
        label="The GM's desk"
        value={page}
        onChange={choose}
        tabs={[
          { id: "theme", label: "Theme" },
          { id: "plot", label: "Plot" },
          { id: "cast", label: "Cast" },
          { id: "cards", label: "Cards" },
          { id: "check", label: "Hints", badge: hints },
        ]}
      >
        <div class="stack">
          <Namesakes />
          <Page />
          {!isBare && <AdventureTools />}
        </div>
      </Tabs>
      <OpenCard />
    </>
  );
}

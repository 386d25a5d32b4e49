import { Tabs, useStored } from "@shell";
import { BookOpen, Flag, ScrollText, Skull, Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Prepare } from "./gm/encounters/Prepare";
import { useKeepCopies } from "./gm/monsters/carried";
import { Builder } from "./heroes/Builder";
import { OwnHeroes } from "./heroes/HeroPage";
import { Play } from "./play/Play";
import { Flash } from "./play/scene/Latest";
import { Tv } from "./play/tv/Tv";
import { needsHero } from "./story/telling";
import { Welcome } from "./story/Welcome";
import type { T } from "./table";
import { Campaign } from "./world/Campaign";
import { World } from "./world/World";

export function Screen({ table }: { table: T }) {
  const [wanted, setTab] = useStored<string>("tab", "play");
  const { heroes, gm, fight } = table.view;
  // A fight calls everyone back to the table, once.
  const [sawFight, setSawFight] = useStored("called", false);
  useEffect(() => {
    if (fight && !sawFight && !document.activeElement?.matches("input, textarea")) setTab("play");
    setSawFight(!!fight);
  }, [!fight]);
  useKeepCopies();
  if (table.spectator) return <Tv />;

  const own = gm ? [] : heroes.filter((hero) => hero.plays);
  const living = own.filter((hero) => hero.health !== "dead");
  const classless = living.find((hero) => !hero.sheet);
  const tabs = [
    { id: "play", label: "Play", icon: Swords, badge: table.waitedFor && wanted !== "play" && "!" },
    ...(gm ? [{ id: "prepare", label: "Prepare", icon: Skull }] : []),
    ...(own.some((hero) => hero.sheet) ? [{ id: "hero", label: "Hero", icon: ScrollText }] : []),
    { id: "world", label: "World", icon: BookOpen },
    ...(gm ? [{ id: "campaign", label: "Campaign", icon: Flag }] : []),
  ];
  const tab = tabs.some(({ id }) => id === wanted) ? wanted : "play";
  return (
    <>
      <Flash />
      <Tabs class="d20-tabs" label="The table" tabs={tabs} value={tab} onChange={setTab}>
        {tab === "play" && needsHero(table.view) && <Welcome fallen={own.at(-1)} />}
        {tab === "play" && classless && <Builder hero={classless} />}
        {tab === "play" && !classless && (gm || fight || own.length > 0) && <Play />}
        {tab === "prepare" && gm && <Prepare gm={gm} />}
        {tab === "hero" && <OwnHeroes heroes={own} />}
        {tab === "world" && <World />}
        {tab === "campaign" && <Campaign />}
      </Tabs>
    </>
  );
}

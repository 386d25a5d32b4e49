import { lazyPanel, RuleLink } from "@shell";
import { useState } from "preact/hooks";
import { useD20 } from "../../table";
import type { HeroView, ThingView } from "../../types.gen";
import { GiveTreasure } from "./GiveTreasure";
import { ThingList } from "./ThingList";

const ThingDialog = lazyPanel<{ thing: ThingView; onClose(): void }>(
  import.meta.glob("./ThingDialog.tsx"),
);

/** What a hero carries, and then what is the whole party's. */
export function Belongings({ hero }: { hero: HeroView }) {
  const table = useD20();
  const { pack, heroes } = table.view;
  const [openId, open] = useState("");
  const dead = heroes.filter((each) => each.health === "dead" && each.id !== hero.id);
  const lists = [
    { title: "Carries", things: hero.things },
    { title: "The party's pack", things: pack },
    ...dead.map(({ name, things }) => ({ title: `Left by ${name}`, things })),
  ].filter(({ things }) => things.length);
  const thing = lists.flatMap(({ things }) => things).find(({ id }) => id === openId);
  if (!lists.length && !table.offer("give_thing")) return null;
  return (
    <section class="stack tight" aria-label="Things">
      {lists.map(({ title, things }) => (
        <div key={title}>
          <h3 class="eyebrow">{title}</h3>
          <ThingList things={things} onTap={open} />
        </div>
      ))}
      <div class="row spread">
        <GiveTreasure size="small" to={hero.health === "dead" ? undefined : hero.id} />
        <small>
          <RuleLink rule="things">Things are house rules</RuleLink>
        </small>
      </div>
      {thing && <ThingDialog key={thing.id} thing={thing} onClose={() => open("")} />}
    </section>
  );
}

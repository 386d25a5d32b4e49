import { Chip } from "@shell";
import { Moon, Shield, Skull, Sparkles } from "lucide-preact";
import { Conditions } from "../art/Vitals";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";

/** All that ails or helps a hero. */
export function Status({ hero }: { hero: HeroView }) {
  const dying = `Dying: ${hero.failures} of ${useD20().view.house.dying.failures} failures`;
  return (
    <div class="d20-tags">
      {hero.health !== "up" && (
        <Chip tone="bad" icon={Skull}>
          {{ dying, stable: "Down, but stable", dead: "Dead" }[hero.health]}
        </Chip>
      )}
      {hero.away && <Chip icon={Moon}>Sitting out</Chip>}
      <Conditions of={hero.conditions} explained />
      {hero.blessed && (
        <Chip tone="good" icon={Sparkles}>
          Blessed
        </Chip>
      )}
      {hero.stances.map((stance) => (
        <Chip key={stance} tone="good" icon={Shield}>
          {stance}
        </Chip>
      ))}
    </div>
  );
}

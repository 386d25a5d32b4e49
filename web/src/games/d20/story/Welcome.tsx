import { capital, OfferButton, Panel } from "@shell";
import { UserPlus } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Emblem, HeroEmblem } from "../art/Emblem";
import { NewHero } from "../heroes/NewHero";
import { listsHero } from "../parts/offers";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";
import { Cover } from "./Occasions";

const HOW =
  "roll for how strong, quick and clever they are, then choose what kind of hero they are.";

/** For a player who has no living hero. */
export function Welcome({ fallen }: { fallen?: HeroView }) {
  const table = useD20();
  const { story, fight } = table.view;
  // It stands above a page that may have been read to its end.
  useEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [!fight]);
  if (story.premise && !fallen && !fight)
    return (
      <Cover>
        <h3>Tap the hero you will play</h3>
        <WaysIn />
      </Cover>
    );
  const heir = fallen && table.offer("replace_hero", { hero: fallen.id });
  return (
    <Panel title={fallen ? `${fallen.name} is dead. Who comes next?` : "Your hero"} tone="accent">
      {heir && (
        <>
          <OfferButton offer={heir} fields={{ name: "" }} kind="primary" icon={UserPlus} wide />
          <p class="muted small">
            The newcomer is another {fallen.sheet?.hero_class}, and inherits their things.
          </p>
        </>
      )}
      <WaysIn folded={!!fallen} />
    </Panel>
  );
}

function WaysIn({ folded }: { folded?: boolean }) {
  const table = useD20();
  const { heroes, classes } = table.view;
  const claim = table.offer("claim_hero");
  const free = heroes.filter(({ id }) => listsHero(claim, id));
  if (!free.length && !folded)
    return (
      <>
        <div class="d20-banners">
          {classes.map(({ id }) => (
            <Emblem key={id} of={id} />
          ))}
        </div>
        <p>Make one in two taps: {HOW}</p>
        <NewHero />
      </>
    );
  return (
    <>
      <div class="d20-cast">
        {free.map((hero) => (
          <OfferButton key={hero.id} offer={claim} fields={{ hero: hero.id }} class="d20-option">
            <HeroEmblem hero={hero} />
            <span class="grow">
              Play {hero.name}
              <small>
                <b>
                  {capital(hero.sheet?.hero_class ?? "")}
                  {classes.map(
                    ({ id, specialty }) => id === hero.sheet?.hero_class && ` · ${specialty}`,
                  )}
                </b>
              </small>
              <small class="d20-about">{hero.about}</small>
            </span>
          </OfferButton>
        ))}
      </div>
      <details>
        <summary>Or make a hero of your own</summary>
        <p>It takes two taps: {HOW}</p>
        <NewHero />
      </details>
    </>
  );
}

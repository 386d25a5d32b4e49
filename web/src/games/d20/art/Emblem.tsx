import { usePictureUrl } from "@shell";
import { useState } from "preact/hooks";
import type { HeroClass } from "../table";
import type { HeroView } from "../types.gen";

/** A sword, a tower, a bow, a flame, a sun and a crown. */
const CHARGES: Record<HeroClass, string> = {
  fighter: "M24 7l4 5v17h6v3.5h-8V38l1.5 2L24 43l-3.5-3 1.5-2v-5.5h-8V29h6V12Z",
  dwarf: "M13 11h5v4h3.5v-4h5v4H30v-4h5v9l-3 2v10l2 4h-6.5v-6a3.5 3.5 0 0 0-7 0v6H14l2-4V22l-3-2Z",
  elf: "M18 8c16 5 16 27 0 32l-1-2c11-6 11-22 0-28ZM16 9h1.5v30H16ZM9 20l4 3h21v-3l7 4-7 4v-3H13l-4 3 1-4Z",
  wizard:
    "M25 7c1 8 10 12 10 21a11 11 0 0 1-22 0c0-4 2-7 5-9 0 3 1 4 2 5 0-7 1-12 5-17ZM24 26c-2 3-4 4-4 7a4 4 0 0 0 8 0c0-3-3-4-4-7Z",
  cleric:
    "M24 8l3 8 8-3-3 8 8 3-8 3 3 8-8-3-3 8-3-8-8 3 3-8-8-3 8-3-3-8 8 3ZM24 18a6 6 0 1 0 .1 0ZM24 20.5a3.5 3.5 0 1 1-.1 0Z",
  paladin: "M11 14l7 7 6-11 6 11 7-7-3 16H14ZM14 32h20v4H14Z",
};

const SHIELD = "M24 2 45 6v20c0 12-9 20-21 24C12 46 3 38 3 26V6Z";

// Not `useId`, which would give a printout the same ids as the page that it hides.
let shields = 0;

type Props = { of: HeroClass | undefined; picture?: string; initials?: string };

/** A shield that bears a portrait, or else the class's sign, or else initials. */
export function Emblem({ of, picture, initials }: Props) {
  const url = usePictureUrl(picture);
  const [clip] = useState(() => `d20-shield-${shields++}`);
  return (
    <svg viewBox="0 0 48 52" class={`d20-emblem d20-${of}`} aria-hidden="true">
      <path class="d20-field" d={SHIELD} />
      {of && <path class="d20-charge" fill-rule="evenodd" d={CHARGES[of]} />}
      {!of && (
        <text x="24" y="30">
          {initials}
        </text>
      )}
      {url && (
        <>
          <clipPath id={clip}>
            <path d={SHIELD} />
          </clipPath>
          <image
            href={url}
            y="2"
            width="48"
            height="48"
            preserveAspectRatio="xMidYMid slice"
            clip-path={`url(#${clip})`}
          />
          <path class="d20-rim" d={SHIELD} />
        </>
      )}
    </svg>
  );
}

export function HeroEmblem({ hero }: { hero: HeroView }) {
  return <Emblem of={hero.sheet?.hero_class} picture={hero.picture} initials={hero.initials} />;
}

import { lazyPart, usePictureUrl } from "@shell";
import type { DrawnProps } from "./Drawn";
import type { Family } from "./families";

const CROWN = "M2 9 1 1.5l3.5 3L7.5 0l3 4.5 3.5-3L13 9Z";
const Drawn = lazyPart<DrawnProps>(import.meta.glob("./Drawn.tsx"), () => null);

export type Looks = { name: string; family: Family; picture?: string; size?: number };

/** A monster's picture, or else its family's drawing. Egos have a crown beside them. */
export function Portrait({ of: { name, family, picture, size = 1 } }: { of: Looks }) {
  const url = usePictureUrl(picture);
  return (
    <svg viewBox="0 0 48 48" class={`d20-portrait${url ? " has-picture" : ""}`} aria-hidden="true">
      {url ? (
        <image href={url} width="48" height="48" preserveAspectRatio="xMidYMid slice" />
      ) : (
        <Drawn name={name} family={family} small={size > 1} />
      )}
      {size > 1 && <path d={CROWN} fill="#e9b53f" stroke="#6b4a0c" transform="translate(0 1)" />}
    </svg>
  );
}

import { usePictureUrl } from "@shell";
import { DRAWINGS, type Family, type Ink } from "./families";

const CROWN = "M2 9 1 1.5l3.5 3L7.5 0l3 4.5 3.5-3L13 9Z";
/** In degrees of hue: enough to tell two kinds of one family apart. */
const TINTS = 40;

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

function Drawn({ name, family, small }: { name: string; family: Family; small: boolean }) {
  const [hue, saturation, lightness, ...layers] = DRAWINGS[family];
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999983, 7);
  const shade = (by: number) =>
    `hsl(${hue + (seed % TINTS) - TINTS / 2} ${saturation}% ${lightness + by}%)`;
  const inks: Record<Ink, string> = {
    main: shade(0),
    dark: shade(-11),
    light: shade(22),
    bone: "#fff6e0",
    black: "#221c26",
    gold: "#f3c44d",
    red: "#d9706c",
    wood: "#8a623c",
    skin: "#dcae86",
  };
  return (
    <g class="d20-drawn" transform={small ? "translate(4 5) scale(.9)" : undefined}>
      {layers.map(([ink, d, width]) =>
        width ? (
          <path key={d} d={d} fill="none" stroke={inks[ink]} stroke-width={width} />
        ) : (
          <path key={d} d={d} fill={inks[ink]} />
        ),
      )}
    </g>
  );
}

import { DRAWINGS, type Family, type Ink } from "./families";

/** In degrees of hue: enough to tell two kinds of one family apart. */
const TINTS = 40;

export type DrawnProps = { name: string; family: Family; small: boolean };

export default function Drawn({ name, family, small }: DrawnProps) {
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

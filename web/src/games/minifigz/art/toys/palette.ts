/** The colours that one toy is drawn in. */

import type { Look } from "../look";
import type { SidePaint } from "../sides";

export type Colour = Look["colours"][number];

export const PAINT_POTS: Record<Colour, string> = {
  red: "#d92f2f",
  orange: "#f9851f",
  yellow: "#f7c815",
  green: "#3fa64b",
  blue: "#2166d9",
  purple: "#8a3fd1",
  pink: "#f58bc0",
  brown: "#b0733c",
  black: "#403c4e",
  grey: "#9aa3ad",
  white: "#f6f4ea",
  gold: "#e9b226",
};

type Own = readonly [main: Colour | "side", trim: Colour | "side"];

/** Unpainted, every toy wears its side's colour somewhere. Those not listed have gold trim. */
const OWN_COLOURS: Partial<Record<Look["like"], Own>> = {
  archer: ["green", "side"],
  princess: ["pink", "side"],
  wizard: ["purple", "side"],
  witch: ["black", "side"],
  viking: ["side", "brown"],
  ninja: ["black", "side"],
  pirate: ["side", "white"],
  sailor: ["white", "side"],
  mermaid: ["green", "side"],
  trooper: ["grey", "side"],
  astronaut: ["white", "side"],
  "star knight": ["side", "white"],
  alien: ["green", "side"],
  robot: ["grey", "side"],
  cowboy: ["side", "brown"],
  sheriff: ["side", "white"],
  bandit: ["black", "side"],
  soldier: ["green", "side"],
  "police officer": ["black", "side"],
  skeleton: ["white", "side"],
  zombie: ["side", "brown"],
  ghost: ["white", "side"],
  goblin: ["green", "side"],
  dinosaur: ["green", "side"],
  troll: ["grey", "side"],
  wolf: ["grey", "side"],
  spider: ["black", "side"],
  shark: ["grey", "side"],
  catapult: ["brown", "side"],
  cannon: ["black", "side"],
  ship: ["brown", "side"],
  spaceship: ["white", "side"],
  helicopter: ["side", "white"],
  truck: ["side", "white"],
};

export type Palette = {
  main: string;
  /** The main colour in shadow. */
  dark: string;
  trim: string;
  side: SidePaint;
  fallen: boolean;
};

const shaded = (hex: string) =>
  hex.replace(/\w\w/g, (pair) =>
    Math.round(Number.parseInt(pair, 16) * 0.68)
      .toString(16)
      .padStart(2, "0"),
  );

export function ownColours({ like, body }: Look): Own {
  if (like === "plain" && body.startsWith("horse")) return ["brown", "side"];
  return OWN_COLOURS[like] ?? ["side", "gold"];
}

export function paletteOf(look: Look, side: SidePaint, fallen = false): Palette {
  const { colours } = look;
  const own = ownColours(look);
  const pot = (name: Own[number]) => (name === "side" ? side.colour : PAINT_POTS[name]);
  const main = pot(colours[0] ?? own[0]);
  return { main, dark: shaded(main), trim: pot(colours[1] ?? own[1]), side, fallen };
}

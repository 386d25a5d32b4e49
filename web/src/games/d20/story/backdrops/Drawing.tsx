import { useId } from "preact/hooks";
import type { Setting } from "./Banner";
import { INDOORS } from "./indoors";
import { OUTDOORS } from "./outdoors";
import { box, disc, type Layer } from "./shapes";

const DRAWINGS = { ...OUTDOORS, ...INDOORS };
const WHOLE = box(0, 0, 360, 120);
const STARS = Array.from({ length: 46 }, (_, n) =>
  disc((n * n * 37 + n * 53) % 360, (n * n * 11 + n * 29) % 67, n % 5 ? 0.35 : 0.7),
).join("");
const cloud = (x: number, y: number) =>
  disc(x, y, 20, 3.5) + disc(x - 5, y - 3, 8, 5) + disc(x + 5, y - 2, 8, 4);

const DAY: Layer[] = [
  ["sky", WHOLE],
  ["glow", disc(292, 24, 30)],
  ["#fff6d0", disc(292, 24, 9)],
  ["#ffffffb0", cloud(58, 22) + cloud(226, 15) + cloud(332, 40)],
];
const NIGHT: Layer[] = [
  ["sky", WHOLE],
  ["star", STARS],
  ["halo", disc(292, 24, 26)],
  ["star", "M292 14a10 10 0 1 0 9 14 9 9 0 0 1-9-14Z"],
];

/** Night is the same drawing in darker inks, with its windows lit. */
export default function Drawing({ backdrop, night }: Setting) {
  const id = useId();
  if (backdrop === "none") return null;
  const isIndoors = backdrop in INDOORS;
  const lights: Record<string, string> = {
    sky: `url(#${id}sky)`,
    glow: `url(#${id}glow)`,
    halo: `url(#${id}halo)`,
    lamp: night ? `url(#${id}glow)` : "none",
    window: night ? "#ffd772" : "#3d4a5c",
    fire: "#f58a2e",
    flame: "#ffe28a",
    star: "#f4f1dc",
    gem: "#8ff0e6",
  };
  const paint = (ink: string) =>
    lights[ink] ??
    (night ? `color-mix(in srgb, ${ink} ${isIndoors ? 55 : 46}%, ${darkness(ink)})` : ink);
  const fading = (name: string, colour: string) => (
    <radialGradient id={id + name}>
      <stop stop-color={colour} stop-opacity=".6" />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  );
  const layers = [...(isIndoors ? [] : night ? NIGHT : DAY), ...DRAWINGS[backdrop]];
  return (
    <svg viewBox="0 0 360 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={`${id}sky`} x2="0" y2="90" gradientUnits="userSpaceOnUse">
        <stop stop-color={night ? "#0d1233" : "#6fb1dc"} />
        <stop offset="1" stop-color={night ? "#4a5590" : "#f8ecc9"} />
      </linearGradient>
      {fading("glow", "#ffcf70")}
      {fading("halo", "#a8e4f0")}
      {layers.map(([ink, d, width], index) => (
        <path
          key={index}
          d={d}
          style={width ? { fill: "none", stroke: paint(ink) } : { fill: paint(ink) }}
          stroke-width={width}
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      ))}
    </svg>
  );
}

/** As see-through as the ink that it darkens, so that mist stays mist. */
const darkness = (ink: string) => `#081040${ink.slice("#rrggbb".length)}`;

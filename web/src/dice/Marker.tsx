/** Each expression has a shape as well as a colour. */

const SHAPES = [
  "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  "m-4-4h8v8h-8z",
  "m0-5.5 5.5 9.5h-11z",
  "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
  "m0 5.5 5.5-9.5h-11z",
  "m-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5z",
];
export const LOOKS = SHAPES.length;

export function Markers({ look, points }: { look: number; points: [number, number][] }) {
  return <path class="odds-marker" d={points.map((at) => `M${at}${SHAPES[look]}`).join("")} />;
}

export function Swatch({ look }: { look: number }) {
  return (
    <svg class={`odds-swatch odds-look-${look}`} viewBox="-7 -7 14 14" aria-hidden="true">
      <Markers look={look} points={[[0, 0]]} />
    </svg>
  );
}

/** What the terrain stands on: one of the drawn grounds, and any picture that lies over it. */

import { usePictureUrl } from "@shell";
import { useId } from "preact/hooks";
import type { Backdrop, Field } from "../../types.gen";
import { stamped, strewn, TUFT } from "./strewing";

/** A stamp, its colour and thickness, and the square inches of ground to each one. */
type Marks = [stamp: string, colour: string, thickness: number, area: number];
/** The joints of paving or planks: a tile's width, depth and lines. */
type Joints = [width: number, depth: number, lines: string];

const PATCH = "m-1.5.4h2.2m-1.2-.8h2";
const PEBBLES = "m.5.2h0m.25.2h0";
const ring = (r: number) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const MARKS: Record<Field["ground"], Marks[]> = {
  grass: [
    [PATCH, "#ffffff10", 2.4, 60],
    [TUFT, "#2d5a1e45", 0.06, 7],
    [PEBBLES, "#fffc", 0.14, 49],
    ["m-.5.3h0", "#ffe066", 0.16, 77],
  ],
  sand: [
    [PATCH, "#ffffff18", 2.4, 60],
    ["m-1 0q.5-.35 1 0t1 0m-1.6.4q.4-.3.8 0", "#8a5f2450", 0.07, 16],
    [PEBBLES, "#7a552a80", 0.15, 45],
  ],
  snow: [
    [PATCH, "#ffffff50", 2.4, 50],
    ["m-.9 0q.9-.5 1.8 0", "#5b84b050", 0.09, 22],
    ["m-.2 0h.4m-.3-.17.2.34m0-.34-.2.34", "#fff", 0.06, 18],
  ],
  stone: [
    [PATCH, "#ffffff12", 2.4, 50],
    ["l.3.2.1.35.3.1", "#0003", 0.05, 30],
    [TUFT, "#3f6b2b90", 0.07, 70],
  ],
  moon: [
    ["h0", "#0000001c", 2.4, 90],
    [ring(1.2), "#ffffff40", 0.16, 90],
    [ring(0.35), "#0003", 0.1, 24],
    [PEBBLES, "#0004", 0.12, 14],
  ],
  deck: [
    ["m-.8 0h1.6m-1.1.2h1", "#4a2a0c30", 0.05, 9],
    [ring(0.1), "#4a2a0c60", 0.06, 60],
  ],
};
const JOINTS: Partial<Record<Field["ground"], Joints>> = {
  stone: [4, 5, "M0 .1H4M0 2.6H4M1 .1v2.5M3 2.6V5"],
  deck: [
    12,
    3,
    "M0 .1H12M0 1.6H12M2 .1v1.5M8 1.6V3M1.7.6h0m0 .5h0m.6 0h0m0-.5h0M7.7 2.1h0m0 .5h0m.6 0h0m0-.5h0",
  ],
};

/** A veil takes the glare and the black out of it, so that figures stand out on any picture. */
function Lying({ backdrop, field }: { backdrop: Backdrop; field: Field }) {
  const href = usePictureUrl(backdrop.picture, "large");
  const { width, depth: height } = backdrop;
  const box = { x: (field.width - width) / 2, y: (field.depth - height) / 2, width, height };
  return (
    <svg width={field.width} height={field.depth} aria-hidden="true">
      {href && <image href={href} preserveAspectRatio="none" {...box} />}
      <rect class="fz-veil" {...box} />
    </svg>
  );
}

export function Ground({ field }: { field: Field }) {
  const { width, depth, ground, backdrop } = field;
  const id = useId();
  const joints = JOINTS[ground];
  return (
    <g class={`fz-piece fz-on-${ground}`}>
      <rect width={width} height={depth} class="fz-ground" />
      {joints && (
        <>
          <pattern id={id} width={joints[0]} height={joints[1]} patternUnits="userSpaceOnUse">
            <path d={joints[2]} stroke="#0004" stroke-width=".09" />
          </pattern>
          <rect width={width} height={depth} fill={`url(#${id})`} />
        </>
      )}
      <g transform={`translate(${width / 2} ${depth / 2})`}>
        {MARKS[ground].map(([stamp, colour, thickness, area]) => {
          const margin = area < 50 ? 2.2 : 5.6;
          const spots = strewn(width - margin, depth - margin, (width * depth) / area);
          return (
            <path key={stamp} d={stamped(spots, stamp)} stroke={colour} stroke-width={thickness} />
          );
        })}
      </g>
      {backdrop && <Lying backdrop={backdrop} field={field} />}
    </g>
  );
}

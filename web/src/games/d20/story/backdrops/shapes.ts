/** Pieces of the backdrops, on a sheet of 360 by 120. All run clockwise, so that they can be joined. */

/** A colour or one of the lights in `Drawing`, a path, and a width if the path is a line. */
export type Layer = [ink: string, path: string, width?: number];

export const each = (places: number[], draw: (place: number, index: number) => string) =>
  places.map(draw).join("");

export const row = (first: number, step: number, count: number) =>
  Array.from({ length: count }, (_, index) => first + index * step);

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}Z`;

export const disc = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 0 .01Z`;

/** These stand on `base`, with their middle at `x`. */
export const peak = (x: number, base: number, w: number, h: number) =>
  `M${x - w / 2} ${base}l${w / 2} ${-h} ${w / 2} ${h}Z`;

export const arch = (x: number, base: number, w: number, h: number) =>
  `M${x - w / 2} ${base}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${base}Z`;

export const lancet = (x: number, base: number, w: number, h: number) =>
  `M${x - w / 2} ${base}v${w - h}q0 ${-w * 0.6} ${w / 2} ${-w}q${w / 2} ${w * 0.4} ${w / 2} ${w}V${base}Z`;

export const battlements = (x: number, y: number, count: number) =>
  each(row(x, 7, count), (left) => box(left, y - 4, 4, 5));

export const pine = (x: number, base: number, h: number) =>
  box(x - h / 30, base - h / 5, h / 15, h / 5) +
  each([0, 1, 2], (tier) =>
    peak(x, base - h * (0.12 + tier * 0.24), h * (0.5 - tier * 0.12), h * 0.4),
  );

/** Land from edge to edge, whose top is a path that starts at the left. */
export const land = (ink: string, top: string): Layer => [ink, `M0 ${top}V120H0Z`];

export const tree = (x: number, base: number, r: number): Layer[] => [
  ["#5b4029", box(x - r / 7, base - r * 1.4, r / 3.5, r * 1.4)],
  [
    "#3f7440",
    disc(x, base - r * 1.9, r) +
      each([-1, 1], (side) => disc(x + side * r * 0.7, base - r * 1.4, r * 0.7)),
  ],
  [
    "#5f9850",
    disc(x - r * 0.25, base - r * 2.15, r * 0.6) + disc(x - r * 0.8, base - r * 1.55, r * 0.42),
  ],
];

export function house(
  x: number,
  base: number,
  w: number,
  h: number,
  wall: string,
  roof: string,
): Layer[] {
  const left = x - w / 2;
  const eaves = base - h;
  const floors = row(eaves + 3, 13, Math.max(1, Math.floor(h / 13)));
  return [
    ["#77584a", box(x + w / 5, eaves - w / 2, w / 8, w / 2)],
    [wall, box(left, eaves, w, h)],
    [
      "#6a4a32",
      `${box(left, eaves, w, h)}${each(floors.slice(1), (y) => `M${left} ${y - 3}h${w}`)}`,
      0.9,
    ],
    [roof, peak(x, eaves + 1, w + 8, w * 0.58)],
    ["#00000024", `M${x} ${eaves + 1 - w * 0.58}l${w / 2 + 4} ${w * 0.58}H${x}Z`],
    ["#54382a", arch(x, base, w / 5, Math.min(11, h * 0.7))],
    ["lamp", disc(x, eaves + h / 2, w * 0.7)],
    [
      "window",
      each(floors, (y) => each([0.12, 0.71], (at) => box(left + w * at, y + 1, w * 0.17, 5.5))),
    ],
  ];
}

/** A flame whose foot is at `x`, `y`. */
export function flame(x: number, y: number, r: number): Layer[] {
  const drop = (s: number) =>
    `M${x} ${y}c${-s * 1.7} 0 ${-s} ${-s * 1.8} 0 ${-s * 3}c${s * 0.4} ${s * 1.2} ${s * 1.9} ${s * 3} 0 ${s * 3}Z`;
  return [
    ["glow", disc(x, y - r, 8 + r * 5)],
    ["fire", drop(r)],
    ["flame", drop(r * 0.6)],
  ];
}

export const candle = (x: number, base: number, h: number): Layer[] => [
  ["#f1e6c8", box(x - 1, base - h, 2, h)],
  ...flame(x, base - h, 1.4),
];

export const torch = (x: number, y: number): Layer[] => [
  ["#33261e", `M${x - 3} ${y}h6l-2 4v9h-2v-9Z`],
  ...flame(x, y, 3.4),
];

/** Joints in a wall, here and there. */
export const stones = (ink: string, x: number, y: number, w: number, h: number): Layer => [
  ink,
  each(row(0, 1, Math.round((w * h) / 260)), (n) =>
    box(x + ((n * 47) % (w - 8)), y + ((n * n * 7 + n * 13) % (h - 3)), 8, 3),
  ),
];

export const ripples = (y: number, h: number): Layer => [
  "#ffffff66",
  each(row(0, 1, 22), (n) => `M${(n * 83) % 350} ${y + ((n * 17) % h)}h${8 + (n % 4) * 5}`),
  0.6,
];

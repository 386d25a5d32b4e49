/** Everyone on the field, standing or fallen, and what they have dropped. */

import { useReducedMotion } from "@shell";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FigureArt, GroundItem, Remains } from "../../art";
import { distance, minus, nearest, type Point, pointOf } from "../../shared/geometry";
import { bases, kitOf, ridersOf, stackOf, type View } from "../../table";
import type { FigureView } from "../../types.gen";
import { roomFor } from "../crowds";
import { type Cue, distancesAlong, fallOf, STRIKE_MS } from "./cues";
import { Tag } from "./marks";

/** Draws a figure with its riders, and turned towards the nearest enemy. */
export function Standing({ view, figure }: { view: View; figure: FigureView }) {
  const enemies = bases(view).filter(({ side }) => side !== figure.side);
  const enemy = nearest(enemies, (each) => distance(pointOf(each), pointOf(figure)));
  const drawn = (each: FigureView) => ({
    look: kitOf(view, each).look,
    side: each.side,
    penny: each.penny && !each.steed,
    blocks: each.blocks,
  });
  const props = {
    ...drawn(figure),
    radius: figure.radius,
    flip: enemy ? enemy.x < figure.x : figure.x > view.field.width / 2,
    riders: ridersOf(view, figure).map(drawn),
  };
  return useMemo(() => <FigureArt {...props} />, [JSON.stringify(props)]);
}

type PlacedProps = { view: View; figure: FigureView; cues: Cue[]; children: ComponentChildren };

/**
 * How a figure acts out an event: it walks its path, lunges at its target, or recoils from a shot.
 */
function keyframesFor(view: View, figure: FigureView, event: Cue["event"]): Keyframe[] {
  const here = pointOf(figure);
  const translate = ([x, y]: Point) => `translate(${x}px, ${y}px)`;
  if (event.type === "moved") {
    const gone = distancesAlong(event.path);
    const length = gone[gone.length - 1] || 1;
    return event.path.map((point, n) => ({
      transform: translate(minus(point, here)),
      offset: gone[n] / length,
    }));
  }
  if (event.type !== "attacked" || event.target === null) return [];
  const [x, y] = minus(pointOf(view.figures[event.target]), here);
  const shot = event.swings[0]?.how === "shot";
  const lunge = (shot ? -0.15 : 0.55) / (Math.hypot(x, y) || 1);
  return [{ transform: translate([x * lunge, y * lunge]), offset: shot ? 0.2 : 0.6 }];
}

/**
 * Puts a figure in its place. The view already has the figure where it ends up, so it is animated
 * back from there.
 */
function Placed({ view, figure, cues, children }: PlacedProps) {
  const ref = useRef<SVGGElement>(null);
  const reducedMotion = useReducedMotion();
  const riders = ridersOf(view, figure).map(({ id }) => id);
  const cue = cues.findLast(({ event }) =>
    event.type === "moved"
      ? event.figure === figure.id
      : event.type === "attacked" &&
        [figure.id, ...riders].some((id) => event.attackers.includes(id)),
  );
  useLayoutEffect(() => {
    if (!cue || reducedMotion) return;
    const { event, duration } = cue;
    // A figure that has since fallen must not walk its last move again.
    const delay = cue.heardAt + cue.delay - performance.now();
    const frames = keyframesFor(view, figure, event);
    const timing = { delay, duration, fill: "backwards", easing: "ease-in-out" } as const;
    const playing = ref.current?.animate(frames, timing);
    return () => playing?.cancel();
  }, [cue?.id]);
  return (
    <g transform={`translate(${figure.x} ${figure.y})`} data-figure={figure.id}>
      <g ref={ref}>{children}</g>
    </g>
  );
}

function Fallen({ view, figure, cues }: Omit<PlacedProps, "children">) {
  const { look } = kitOf(view, figure);
  const fall = fallOf(cues, figure.id);
  const style = fall && { "--delay": `${fall.delay + STRIKE_MS}ms` };
  const remains = useMemo(
    () => <Remains look={look} side={figure.side} seed={figure.id} />,
    [kitOf(view, figure).text, figure.side],
  );
  return (
    <Placed view={view} figure={figure} cues={cues}>
      <g class={fall && "fz-scatter"} style={style}>
        {remains}
      </g>
      {fall && (
        <g class="fz-topple" style={style}>
          <FigureArt look={look} side={figure.side} riding />
        </g>
      )}
    </Placed>
  );
}

export function FallenAndDropped({ view, cues }: { view: View; cues: Cue[] }) {
  const fallen = view.figures.filter(({ blocks, side }) => !blocks && !view.sides[side].gave_up);
  return (
    <g>
      {fallen.map((figure) => (
        <Fallen key={figure.id} view={view} figure={figure} cues={cues} />
      ))}
      {view.dropped.map(({ id, item, x, y }) => (
        <g key={id} transform={`translate(${x} ${y})`}>
          <title>{item.called || item.gadget}</title>
          <GroundItem gadget={item.gadget} called={item.called} />
        </g>
      ))}
    </g>
  );
}

/** Beside a figure that is drawn just like another of its side. A mount wears its rider's. */
function Initials({ view, base }: { view: View; base: FigureView }) {
  const [figure] = stackOf(view, base);
  const hasATwin = view.figures.some(
    ({ id, side, kit }) => id !== figure.id && side === figure.side && kit === figure.kit,
  );
  if (!hasATwin) return null;
  // Armies line up in columns, so the free ground is on the side away from the middle.
  const outwards = base.x < view.field.width / 2 ? -1 : 1;
  return (
    <g transform={`translate(${outwards * base.radius} 0)`}>
      <text class="fz-initials" x={outwards * 8} y="7">
        {view.initials[figure.id]}
      </text>
    </g>
  );
}

export function Figures({ view, cues }: { view: View; cues: Cue[] }) {
  const standing = bases(view).sort((a, b) => a.y - b.y);
  return (
    <g>
      {standing.map((figure) => (
        <Placed key={figure.id} view={view} figure={figure} cues={cues}>
          <g style={{ "--room": Math.min(9, roomFor(figure, standing)).toFixed(1) }}>
            <Standing view={view} figure={figure} />
            <Initials view={view} base={figure} />
          </g>
          {figure.boost && <Tag at={[figure.radius, -0.9]} text="★" tone="gold" side="right" />}
        </Placed>
      ))}
    </g>
  );
}

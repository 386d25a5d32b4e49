/** Everyone on the field, standing or fallen, and what they have dropped. */

import { useReducedMotion } from "@shell";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FigureArt, GroundItem, Remains } from "../art";
import { apart, nearest, type Point, spot } from "../geometry";
import { bases, kitOf, ridersOf, type View } from "../table";
import type { FigureView } from "../types.gen";
import { type Cue, fallOf, milestones, STRIKE_MS } from "./cues";
import { Tag } from "./marks";

/** With its riders, and turned towards the nearest enemy. */
export function Standing({ view, figure }: { view: View; figure: FigureView }) {
  const enemies = bases(view).filter(({ side }) => side !== figure.side);
  const enemy = nearest(enemies, (each) => apart(spot(each), spot(figure)), Infinity);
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

/** The view already has the figure where it ends up, so it is animated back from there. */
function Placed({ view, figure, cues, children }: PlacedProps) {
  const ref = useRef<SVGGElement>(null);
  const still = useReducedMotion();
  const riders = ridersOf(view, figure).map(({ id }) => id);
  const cue = cues.findLast(({ news }) =>
    news.type === "moved"
      ? news.figure === figure.id
      : news.type === "attacked" &&
        [figure.id, ...riders].some((id) => news.attackers.includes(id)),
  );
  useLayoutEffect(() => {
    if (!cue || still) return;
    const { news, lasts } = cue;
    // A figure that has since fallen must not walk its last move again.
    const delay = cue.heard + cue.delay - performance.now();
    const at = ([x, y]: Point) => `translate(${x - figure.x}px, ${y - figure.y}px)`;
    let frames: Keyframe[] = [];
    if (news.type === "moved") {
      const gone = milestones(news.path);
      const length = gone[gone.length - 1] || 1;
      frames = news.path.map((point, n) => ({ transform: at(point), offset: gone[n] / length }));
    } else if (news.type === "attacked" && news.target !== null) {
      const { x, y } = view.figures[news.target];
      const shot = news.swings[0]?.how === "shot";
      const lunge = (shot ? -0.15 : 0.55) / (apart([x, y], spot(figure)) || 1);
      const to = at([figure.x + (x - figure.x) * lunge, figure.y + (y - figure.y) * lunge]);
      frames = [{ transform: to, offset: shot ? 0.2 : 0.6 }];
    }
    const timing = { delay, duration: lasts, fill: "backwards", easing: "ease-in-out" } as const;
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

export function Litter({ view, cues }: { view: View; cues: Cue[] }) {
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

export function Figures({ view, cues }: { view: View; cues: Cue[] }) {
  return (
    <g>
      {bases(view)
        .sort((a, b) => a.y - b.y)
        .map((figure) => (
          <Placed key={figure.id} view={view} figure={figure} cues={cues}>
            <Standing view={view} figure={figure} />
            {figure.boost && <Tag at={[figure.radius, -0.9]} text="★" tone="gold" side="right" />}
          </Placed>
        ))}
    </g>
  );
}

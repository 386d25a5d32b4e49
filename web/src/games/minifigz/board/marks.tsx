/** What is drawn over the field. Words and lines keep their size on screen at any zoom. */

import { cx, percent } from "@shell";
import { SIDES } from "../art";
import { apart, inches, type Point, spot, type View } from "../table";
import type { FigureView, Route } from "../types.gen";
import type { Cue } from "./cues";

export const points = (path: Point[]) => path.join(" ");

type TagProps = {
  at: Point;
  text: string;
  tone?: "good" | "bad" | "gold" | "dark";
  /** Where the tag stands from its point. */
  side?: "left" | "right" | "above" | "below";
  mark?: string;
};

export function Tag({ at, text, tone, side = "above", mark }: TagProps) {
  const width = text.length * 7 + 13;
  const [x, y] = { left: [-width / 2, 0], right: [width / 2, 0], above: [0, -12], below: [0, 12] }[
    side
  ];
  return (
    <g transform={`translate(${at})`} data-mark={mark}>
      <g class={cx("fz-tag", tone && `is-${tone}`)}>
        <rect x={x - width / 2} y={y - 9.5} width={width} height="19" rx="9.5" />
        <text x={x} y={y + 4.5}>
          {text}
        </text>
      </g>
    </g>
  );
}

type RingProps = { at: Point; radius: number; kind: string };

export function Ring({ at, radius, kind }: RingProps) {
  return <circle cx={at[0]} cy={at[1]} r={radius} class={`fz-ring is-${kind}`} />;
}

export const Halo = ({ figure, kind }: { figure: FigureView; kind: string }) => (
  <Ring at={spot(figure)} radius={figure.radius + 0.16} kind={kind} />
);

/** Beside a figure, on the side away from `from`, where it hides no neighbour in the line. */
export function Beside(props: Omit<TagProps, "at" | "side"> & { figure: FigureView; from: Point }) {
  const { figure, from, ...tag } = props;
  const right = figure.x >= from[0];
  const at: Point = [figure.x + (figure.radius + 0.15) * (right ? 1 : -1), figure.y - 0.3];
  return <Tag at={at} side={right ? "right" : "left"} {...tag} />;
}

export function Line({ path, kind }: { path: Point[]; kind: string }) {
  return (
    <g class={`fz-line is-${kind}`}>
      <polyline points={points(path)} />
      <polyline points={points(path)} />
    </g>
  );
}

export function Lasso({ corners: [[x, y], [toX, toY]] }: { corners: [Point, Point] }) {
  return <path class="fz-lasso" d={`M${x} ${y}H${toX}V${toY}H${x}Z`} />;
}

export function RouteLines({ route }: { route: Route }) {
  return (
    <>
      <Line path={route.beyond} kind="beyond" />
      <Line path={route.path} kind={route.charges.length ? "charge" : "walk"} />
      {route.slow.map((stretch, n) => (
        <polyline key={n} points={points(stretch)} class="fz-slow" />
      ))}
    </>
  );
}

/** How long a move is, and what comes of it. */
export function RouteTags({ view, route, lead }: { view: View; route: Route; lead: boolean }) {
  const end = route.path[route.path.length - 1];
  const event = route.charges.length ? "Charge! " : route.stop === "reach" ? "Stop! " : "";
  const length = `${event}${inches(route.cost)} of ${route.allowance}″`;
  const warned = new Set([...route.provokes, ...route.rams].map(({ figure }) => figure));
  const threats = (list: Route["rams"], word: string, tone?: "bad") =>
    list.map(({ figure, kill }) => (
      <Beside
        key={figure}
        figure={view.figures[figure]}
        from={end}
        text={kill.value ? `${word}${percent(kill.value)}` : word.trim() || "can hit"}
        tone={tone}
      />
    ));
  return (
    <>
      {threats(
        route.targets.filter(({ figure }) => !warned.has(figure) && !view.figures[figure].steed),
        "",
      )}
      {threats(route.rams, "Rammed ")}
      {threats(route.provokes, "Strikes back ", "bad")}
      {lead && (
        <Tag
          at={[end[0], end[1] - view.figures[route.figure].radius - 1.1]}
          text={length}
          tone={route.charges.length ? "gold" : "dark"}
        />
      )}
    </>
  );
}

/** The tracks of the latest moves, so that the other side can follow. */
export function Trails({ view, cues }: { view: View; cues: Cue[] }) {
  return (
    <g>
      {cues.map(
        ({ id, news }) =>
          news.type === "moved" && (
            <polyline
              key={id}
              class="fz-trail"
              points={points(news.path)}
              stroke={SIDES[view.figures[news.figure]?.side ?? 0].dark}
            />
          ),
      )}
    </g>
  );
}

const STAR =
  "M0-1 .24-.42.8-.62.52-.1 1 .25.4.36.45.95 0 .55-.5.9-.42.32-1 .15-.5-.15-.75-.7-.22-.45Z";

function Blow({ view, cue: { news, delay } }: { view: View; cue: Cue }) {
  if (news.type !== "attacked" && news.type !== "rammed") return null;
  const attack = news.type === "attacked" ? news : undefined;
  const victim = view.figures[news.type === "attacked" ? (news.target ?? -1) : news.victim];
  if (!victim) return null;
  const hit = news.type === "attacked" ? news.swings.some(({ hit }) => hit) : !news.dodged;
  const lost = attack?.blocks_lost ? `−${attack.blocks_lost} ▪` : "No harm";
  const word = news.killed ? "Down!" : hit ? lost : attack ? "Miss" : "Dodged";
  const flies = attack?.swings.some(({ how }) => how === "shot" || how === "thrown");
  const to: Point = [victim.x, victim.y - 0.4];
  return (
    <g style={{ "--delay": `${delay}ms` }}>
      {attack?.attackers.map((id) => {
        const { x, y } = view.figures[id];
        const line = points([[x, y - 0.4], to]);
        return (
          flies &&
          apart([x, y], to) > 2 && (
            <polyline key={id} points={line} pathLength={1} class="fz-shot" />
          )
        );
      })}
      <g transform={`translate(${to})`}>{hit && <path d={STAR} class="fz-burst" />}</g>
      <g class="fz-verdict">
        <Tag at={[to[0], to[1] - 0.9]} text={word} tone={news.killed ? "bad" : "dark"} />
      </g>
    </g>
  );
}

export function Blows({ view, cues }: { view: View; cues: Cue[] }) {
  const last = cues.findLast(({ news }) => news.type === "attacked" || news.type === "rammed");
  return (
    <g>
      {cues.map(
        (cue) =>
          cue.line.revision === last?.line.revision && <Blow key={cue.id} view={view} cue={cue} />,
      )}
    </g>
  );
}

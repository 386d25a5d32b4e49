/** What has just happened, drawn so that the other side can follow. */

import { counted } from "@shell";
import { SIDES } from "../art";
import { apart, type Point } from "../geometry";
import type { View } from "../table";
import type { Cue } from "./cues";
import { points, Tag } from "./marks";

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
  const lost = attack?.blocks_lost ? `−${counted(attack.blocks_lost, "block")}` : "No harm";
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

/** What has just happened, drawn so that the other side can follow. */

import { counted } from "@shell";
import { SIDES } from "../../art";
import { distance, type Point } from "../../shared/geometry";
import { figureOf, type View } from "../../table";
import type { Attacked, Rammed } from "../../types.gen";
import type { Cue } from "./cues";
import { svgPoints, Tag } from "./marks";

export function Trails({ view, cues }: { view: View; cues: Cue[] }) {
  return (
    <g>
      {cues.map(
        ({ id, event }) =>
          event.type === "moved" && (
            <polyline
              key={id}
              class="fz-trail"
              points={svgPoints(event.path)}
              stroke={SIDES[view.figures[event.figure]?.side ?? 0].dark}
            />
          ),
      )}
    </g>
  );
}

const STAR =
  "M0-1 .24-.42.8-.62.52-.1 1 .25.4.36.45.95 0 .55-.5.9-.42.32-1 .15-.5-.15-.75-.7-.22-.45Z";

function verdictOn(event: Attacked | Rammed, hit: boolean): string {
  if (event.killed) return "Down!";
  if (event.type === "rammed") return hit ? "No harm" : "Dodged";
  if (!hit) return "Miss";
  return event.blocks_lost ? `−${counted(event.blocks_lost, "block")}` : "No harm";
}

function Blow({ view, cue: { event, delay } }: { view: View; cue: Cue }) {
  if (event.type !== "attacked" && event.type !== "rammed") return null;
  const attack = event.type === "attacked" ? event : undefined;
  const victim = figureOf(view, event.type === "attacked" ? event.target : event.victim);
  if (!victim) return null;
  const hit = event.type === "attacked" ? event.swings.some(({ hit }) => hit) : !event.dodged;
  const flies = attack?.swings.some(({ how }) => how === "shot" || how === "thrown");
  const to: Point = [victim.x, victim.y - 0.4];
  return (
    <g style={{ "--delay": `${delay}ms` }}>
      {attack?.attackers.map((id) => {
        const { x, y } = view.figures[id];
        const line = svgPoints([[x, y - 0.4], to]);
        return (
          flies &&
          distance([x, y], to) > 2 && (
            <polyline key={id} points={line} pathLength={1} class="fz-shot" />
          )
        );
      })}
      <g transform={`translate(${to})`}>{hit && <path d={STAR} class="fz-burst" />}</g>
      <g class="fz-verdict">
        <Tag
          at={[to[0], to[1] - 0.9]}
          text={verdictOn(event, hit)}
          tone={event.killed ? "bad" : "dark"}
        />
      </g>
    </g>
  );
}

export function Blows({ view, cues }: { view: View; cues: Cue[] }) {
  const last = cues.findLast(({ event }) => event.type === "attacked" || event.type === "rammed");
  return (
    <g>
      {cues.map(
        (cue) =>
          cue.line.revision === last?.line.revision && <Blow key={cue.id} view={view} cue={cue} />,
      )}
    </g>
  );
}

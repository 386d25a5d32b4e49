/** The dice of an attack or of initiative, laid out so that a glance tells what happened. */

import { capital, counted, cx, Die, type Line, signed } from "@shell";
import { Shield, Swords } from "lucide-preact";
import { useContext } from "preact/hooks";
import { SideBadge } from "../../art";
import { type Cue, eventOf, whereLatest } from "../../board/drawing/cues";
import { Viewport } from "../../board/drawing/viewport";
import type { View } from "../../table";
import type { Attacked, Ranked, SwingRolled } from "../../types.gen";
import "./attack.css";

function Total({ face, total }: { face: number; total: number }) {
  return (
    <>
      <Die sides={6} face={face} rolling />
      {total !== face && <b class="num">{signed(total - face)}</b>}
    </>
  );
}

function Swing({ swing }: { swing: SwingRolled }) {
  const faces = swing.damage_dice;
  const bonus = swing.damage_modifiers.reduce((sum, { value }) => sum + value, 0);
  const keptLower =
    swing.how === "fists" && faces.length === 2 && swing.damage < faces[0] + faces[1] + bonus;
  const higher = faces[0] > faces[1] ? 0 : 1;
  return (
    <p class="fz-result-row">
      <Swords aria-label="Attack" role="img" />
      <Total face={swing.attack_die} total={swing.attack} />
      <Shield aria-label="Defense" role="img" />
      <Total face={swing.defense_die} total={swing.defense} />
      <b class="fz-result-word">{swing.hit ? "Hit" : "Miss"}</b>
      {faces.map((face, n) => (
        <Die key={n} sides={6} face={face} tone="bad" rolling dropped={keptLower && n === higher} />
      ))}
      {swing.hit && bonus > 0 && <b class="num">{signed(bonus)}</b>}
    </p>
  );
}

function Attack({ view, event }: { view: View; event: Attacked }) {
  const name = (id: number) => (
    <span key={id}>
      <SideBadge side={view.figures[id]?.side ?? 0} /> {view.figures[id]?.name}{" "}
    </span>
  );
  const lost = event.blocks_lost;
  const harm = lost ? `${counted(lost, "block")} lost` : "no harm";
  const weapons = capital([...new Set(event.swings.map(({ weapon }) => weapon))].join(", "));
  return (
    <>
      <p class="fz-result-who">
        {event.target === null ? (
          weapons
        ) : (
          <>
            {event.attackers.map(name)}→ {name(event.target)}
          </>
        )}
      </p>
      {event.swings.map((swing, n) => (
        <Swing key={n} swing={swing} />
      ))}
      {event.reported && (
        <p class={cx("fz-result-end", event.killed && "is-fatal")}>
          {{ missed: "Missed", survived: `Hit: ${harm}`, down: "Down!" }[event.reported]}
        </p>
      )}
      {event.swings.some(({ hit }) => hit) && (
        <p class={cx("fz-result-end", event.killed && "is-fatal")}>
          {event.damage} damage{event.armor > 0 && ` against ${event.armor} armor`}:{" "}
          {event.killed ? "down!" : harm}
        </p>
      )}
    </>
  );
}

function Ranking({ view, event }: { view: View; event: Ranked }) {
  return (
    <>
      <p class="fz-result-row">
        {event.ranking.map((side, place) => (
          <span key={side} class="fz-result-row">
            <SideBadge side={side} />
            {event.dice[place].slice(-3).map((face, n) => (
              <Die key={n} sides={6} face={face} rolling />
            ))}
          </span>
        ))}
      </p>
      <p class="fz-result-end">{view.sides[event.ranking[0]]?.name} wins the roll</p>
    </>
  );
}

export function Result({ view, line, class: name }: { view: View; line: Line; class?: string }) {
  const event = eventOf(line);
  return (
    <div class={cx("fz-result", name)}>
      {event?.type === "attacked" && <Attack view={view} event={event} />}
      {event?.type === "ranked" && <Ranking view={view} event={event} />}
      {event?.type === "rammed" && <p class="fz-result-who">{line.text}</p>}
    </div>
  );
}

const RECENT_LINES = 6;

/** The latest line whose dice are still news. */
export function latestRoll(lines: Line[], view: View): Line | undefined {
  const line = lines.slice(-RECENT_LINES).findLast((each) => !each.struck && eventOf(each));
  const type = line && eventOf(line)?.type;
  const stale = type === "moved" || (type === "ranked" && view.phase !== "choose");
  return stale ? undefined : line;
}

/** Floats over the field for a moment, clear of the victim. The log tells screen readers. */
export function LatestResult({ view, cues }: { view: View; cues: Cue[] }) {
  const cue = cues.findLast(({ event }) => event.type !== "moved");
  const { top, bottom } = useContext(Viewport);
  const scene = cue && whereLatest([cue], view);
  const victimIsHigh = scene && scene[1] < top + (bottom - top) * 0.45;
  const place = cx("is-afloat", victimIsHigh && "is-low");
  return (
    <div aria-hidden="true">
      {cue && <Result key={cue.id} view={view} line={cue.line} class={place} />}
    </div>
  );
}

/** The dice of an attack or of initiative, laid out so that a glance tells what happened. */

import { capital, counted, cx, Die, type Line, signed } from "@shell";
import { Shield, Swords } from "lucide-preact";
import { useContext } from "preact/hooks";
import { SideBadge } from "../art";
import { type Cue, newsOf, sceneOf } from "../board/cues";
import { Lens } from "../board/lens";
import type { View } from "../table";
import type { Attacked, Ranked, SwingRolled } from "../types.gen";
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
  const lower =
    swing.how === "fists" && faces.length === 2 && swing.damage < faces[0] + faces[1] + bonus;
  return (
    <p class="fz-result-row">
      <Swords aria-label="Attack" role="img" />
      <Total face={swing.attack_die} total={swing.attack} />
      <Shield aria-label="Defense" role="img" />
      <Total face={swing.defense_die} total={swing.defense} />
      <b class="fz-result-word">{swing.hit ? "Hit" : "Miss"}</b>
      {faces.map((face, n) => (
        <Die
          key={n}
          sides={6}
          face={face}
          tone="bad"
          rolling
          dropped={lower && n === (faces[0] > faces[1] ? 0 : 1)}
        />
      ))}
      {swing.hit && bonus > 0 && <b class="num">{signed(bonus)}</b>}
    </p>
  );
}

function Attack({ view, news }: { view: View; news: Attacked }) {
  const name = (id: number) => (
    <span key={id}>
      <SideBadge side={view.figures[id]?.side ?? 0} /> {view.figures[id]?.name}{" "}
    </span>
  );
  const lost = news.blocks_lost;
  const harm = lost ? `${counted(lost, "block")} lost` : "no harm";
  const weapons = capital([...new Set(news.swings.map(({ weapon }) => weapon))].join(", "));
  return (
    <>
      <p class="fz-result-who">
        {news.target === null ? (
          weapons
        ) : (
          <>
            {news.attackers.map(name)}→ {name(news.target)}
          </>
        )}
      </p>
      {news.swings.map((swing, n) => (
        <Swing key={n} swing={swing} />
      ))}
      {news.swings.some(({ hit }) => hit) && (
        <p class={cx("fz-result-end", news.killed && "is-fatal")}>
          {news.damage} damage{news.armor > 0 && ` against ${news.armor} armor`}:{" "}
          {news.killed ? "down!" : harm}
        </p>
      )}
    </>
  );
}

function Ranking({ view, news }: { view: View; news: Ranked }) {
  return (
    <>
      <p class="fz-result-row">
        {news.ranking.map((side, place) => (
          <span key={side} class="fz-result-row">
            <SideBadge side={side} />
            {news.dice[place].slice(-3).map((face, n) => (
              <Die key={n} sides={6} face={face} rolling />
            ))}
          </span>
        ))}
      </p>
      <p class="fz-result-end">{view.sides[news.ranking[0]]?.name} wins the roll</p>
    </>
  );
}

export function Result({ view, line, class: name }: { view: View; line: Line; class?: string }) {
  const news = newsOf(line);
  return (
    <div class={cx("fz-result", name)}>
      {news?.type === "attacked" && <Attack view={view} news={news} />}
      {news?.type === "ranked" && <Ranking view={view} news={news} />}
      {news?.type === "rammed" && <p class="fz-result-who">{line.text}</p>}
    </div>
  );
}

/** Floats over the field for a moment, clear of the victim. The log tells screen readers. */
export function LatestResult({ view, cues }: { view: View; cues: Cue[] }) {
  const cue = cues.findLast(({ news }) => news.type !== "moved");
  const { top, bottom } = useContext(Lens);
  const scene = cue && sceneOf([cue], view);
  const place = cx("is-afloat", scene && scene[1] < top + (bottom - top) * 0.45 && "is-low");
  return (
    <div aria-hidden="true">
      {cue && <Result key={cue.id} view={view} line={cue.line} class={place} />}
    </div>
  );
}

/** A battle, step by step. It needs no table, so a simulated battle opens in it too. */

import { clamp, IconButton, type Line, useReducedMotion } from "@shell";
import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { cuesFor } from "../../board/drawing/cues";
import type { View } from "../../table";
import { LatestResult } from "../attack/Result";
import { Muster } from "../figure/Muster";
import { TurnStrip } from "../turn/TurnStrip";
import "../../shared/rows.css";
import "./replay.css";

type ReplayFrame = { view: unknown; entries: Pick<Line, "text" | "data">[] };

const PAUSE_MS = { moved: 650, attacked: 1900, rammed: 1500, ranked: 1200 };
const QUIET_MS = 500;

export function ReplayViewer({ frames }: { frames: ReplayFrame[] }) {
  const [wanted, setWanted] = useState(0);
  const [playing, setPlaying] = useState(!useReducedMotion());
  const last = frames.length - 1;
  const at = clamp(wanted, 0, last);
  const view = frames[at]?.view as View | undefined;
  const entries = frames[at]?.entries ?? [];
  const cues = useMemo(() => cuesFor(entries as Line[]), [frames[at]]);
  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const pause = Math.max(
      QUIET_MS,
      ...cues.map(({ event, delay }) => delay + PAUSE_MS[event.type]),
    );
    const timer = setTimeout(() => setWanted(at + 1), pause);
    return () => clearTimeout(timer);
  }, [playing, at]);
  if (!view) return <p>Nothing has happened yet.</p>;

  function go(step: number) {
    setPlaying(false);
    setWanted(clamp(step, 0, last));
  }
  function play() {
    if (!playing) setWanted(at === last ? 0 : at + 1);
    setPlaying(!playing);
  }
  const turns = frames.map((frame) => (frame.view as View).turn);
  const nextTurn = turns.findIndex((turn, step) => step > at && turn > view.turn);
  return (
    <div class="fz-replay">
      <TurnStrip view={view} />
      {view.floor ? (
        <div class="fz-replay-floor">
          <Muster view={view} />
        </div>
      ) : (
        <Board view={view} cues={cues}>
          <LatestResult view={view} cues={cues} />
        </Board>
      )}
      <div class="fz-replay-controls">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <p role="status" tabIndex={0}>
          {entries.map(({ text }) => text).join(" ") || view.headline}
        </p>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`Step ${at} of ${last}, turn ${view.turn}`}
          max={last}
          value={at}
          onInput={({ currentTarget }) => go(Number(currentTarget.value))}
        />
        <div class="fz-replay-buttons">
          <IconButton
            icon={SkipBack}
            label="Back a turn"
            data-repeatable
            onClick={() => go(turns.indexOf(turns[Math.max(0, at - 1)]))}
          />
          <IconButton
            icon={StepBack}
            label="Step back"
            data-repeatable
            onClick={() => go(at - 1)}
          />
          <IconButton
            icon={playing ? Pause : Play}
            kind="primary"
            label={playing ? "Pause" : "Play"}
            onClick={play}
          />
          <IconButton
            icon={StepForward}
            label="Step forward"
            data-repeatable
            onClick={() => go(at + 1)}
          />
          <IconButton
            icon={SkipForward}
            label="Next turn"
            data-repeatable
            onClick={() => go(nextTurn < 0 ? last : nextTurn)}
          />
          <small class="num">
            {at}/{last}
          </small>
        </div>
      </div>
    </div>
  );
}

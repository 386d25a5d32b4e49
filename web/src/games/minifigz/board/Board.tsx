/** The battlefield: a field in inches that pans and zooms, with whatever a screen draws on it. */

import { cx, IconButton, usePhone } from "@shell";
import { Focus as Follow, Maximize, Ruler, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../table";
import { type Focus, useCamera } from "./camera";
import { Blows, Trails } from "./drawing/Aftermath";
import { type Cue, whereLatest } from "./drawing/cues";
import { FallenAndDropped, Figures } from "./drawing/Figures";
import { Flag, Terrain } from "./drawing/Terrain";
import { leastStatureAt, statureAt, Viewport } from "./drawing/viewport";
import { type Hand, useGestures } from "./gestures";
import { RULER_KEYS, useRuler } from "./ruler";
import "./board.css";

type BoardProps = {
  view: View;
  cues?: Cue[];
  hand?: Hand;
  /** Drawn on the ground, and over the figures. */
  under?: ComponentChildren;
  over?: ComponentChildren;
  /** Starts on the whole field, and not close on the figures. */
  whole?: boolean;
  /** What the player has in hand, to keep in sight. */
  look?: Focus | null;
  /** The last blow's verdict makes way for the labels of the next. */
  planning?: boolean;
  /** The keys that work here, for a screen reader. */
  keys?: string;
  /** Floats over the field. */
  children?: ComponentChildren;
};

const NO_CUES: Cue[] = [];
const ZOOM_STEP = 1.4;

export function Board({ view, cues = NO_CUES, hand = {}, look, ...props }: BoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [measuring, setMeasuring] = useState(false);
  // The camera follows the tape's end only when keys move it.
  const [keyed, setKeyed] = useState(false);
  const ruler = useRuler(view);
  const keptInSight = keyed && ruler.end ? { at: ruler.end } : look;
  const latest = cues.at(-1);
  const news = useMemo(() => {
    const at = whereLatest(cues, view);
    return at && { at, close: latest?.event.type === "attacked" };
  }, [latest]);
  const camera = useCamera(frame, view, !!props.whole, keptInSight, news);
  const { callOff, ...gestures } = useGestures(camera, measuring ? ruler.hand : hand);
  const sticker = useId();
  const phone = usePhone();
  const terrain = useMemo(() => <Terrain field={view.field} />, [JSON.stringify(view.field)]);
  const layers = useMemo(
    () => ({
      ground: (
        <g>
          {view.rules.goal === "hold" && <Flag at={view.field.flag} radius={view.flag_radius} />}
          <FallenAndDropped view={view} cues={cues} />
        </g>
      ),
      trails: <Trails view={view} cues={cues} />,
      figures: <Figures view={view} cues={cues} />,
      blows: <Blows view={view} cues={cues} />,
    }),
    [view, cues],
  );

  function toggleRuler() {
    ruler.clear();
    setMeasuring(!measuring);
    setKeyed(false);
    if (!measuring) frame.current?.querySelector<SVGElement>(".fz-field")?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (measuring && ruler.onKey(event, look?.at)) {
      event.preventDefault();
      event.stopPropagation();
      setKeyed(true);
    }
    if (key === "+" || key === "=") camera.shift(ZOOM_STEP);
    if (key === "-") camera.shift(1 / ZOOM_STEP);
    if (key === "0") camera.toggleMode();
    if (key === "Escape") callOff();
    if (key === "r" || (key === "Escape" && measuring)) toggleRuler();
  }

  const following = camera.mode === "fight";
  const { inchesPerPixel } = camera;
  // Only the marks inherit it. On the whole field it would restyle every shape as it zooms.
  const marks = { "--dot": String(inchesPerPixel) };
  return (
    <Viewport.Provider value={{ ...camera.edges, inchesPerPixel }}>
      <div class={cx("fz-board", measuring && "is-measuring", props.planning && "is-planning")}>
        <div class="fz-window" ref={frame}>
          <svg
            class="fz-field"
            viewBox={camera.viewBox}
            style={{
              "--tallest": String(statureAt(inchesPerPixel)),
              "--shortest": String(leastStatureAt(inchesPerPixel)),
              "--edge": view.field.backdrop ? `url(#${sticker})` : "none",
            }}
            role="application"
            aria-label={`The battlefield. ${measuring ? RULER_KEYS : (props.keys ?? "")} Plus and minus zoom, and R is the ruler.`}
            tabindex={0}
            onKeyDown={onKeyDown}
            onPointerDownCapture={() => setKeyed(false)}
            {...gestures}
          >
            <filter id={sticker} x="-20%" y="-20%" width="140%" height="140%">
              <feMorphology operator="dilate" radius={(1.5 * inchesPerPixel).toFixed(2)} />
              <feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0" />
              <feComposite in="SourceGraphic" />
            </filter>
            {terrain}
            {layers.ground}
            <g style={marks}>
              {layers.trails}
              {props.under}
            </g>
            {layers.figures}
            <g style={marks}>
              {layers.blows}
              {props.over}
              {ruler.drawn}
            </g>
          </svg>
          {measuring && (
            <p class="fz-whisper" role="status">
              {ruler.reading ||
                (phone
                  ? "Drag the tape, or tap its two ends."
                  : "Drag the tape, or use the arrows and N.")}
            </p>
          )}
          {props.children}
        </div>
        <div class="fz-tools">
          <IconButton icon={Ruler} label="Ruler" aria-pressed={measuring} onClick={toggleRuler} />
          {!phone && (
            <IconButton
              icon={ZoomOut}
              label="Zoom out"
              data-repeatable
              onClick={() => camera.shift(1 / ZOOM_STEP)}
            />
          )}
          <IconButton
            icon={ZoomIn}
            label="Zoom in"
            data-repeatable
            onClick={() => camera.shift(ZOOM_STEP)}
          />
          <IconButton
            icon={following ? Maximize : Follow}
            label={following ? "Show the whole field" : "Follow the fight"}
            onClick={camera.toggleMode}
          />
        </div>
      </div>
    </Viewport.Provider>
  );
}

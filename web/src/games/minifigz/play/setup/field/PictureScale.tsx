/** Choosing a picture to play on, and marking the one known length that gives its scale. */

import {
  Button,
  clamp,
  Dialog,
  Notice,
  PictureField,
  readNumber,
  Select,
  TextField,
  usePictureUrl,
  usePreview,
} from "@shell";
import { useRef, useState } from "preact/hooks";
import { nudged } from "../../../board/keys";
import type { Point } from "../../../shared/geometry";
import { useBattle } from "../../../table";
import type { UsePictureCommand } from "../../../types.gen";
import "./scale.css";

type Unit = NonNullable<UsePictureCommand["unit"]>;
/** Each is a share of the way across and down the picture. */
type Ends = [Point, Point];

const UNITS = (["inches", "feet", "centimetres", "metres"] as const).map((value) => ({
  value,
  label: value,
}));
const FIRST_ENDS: Ends = [
  [0.2, 0.5],
  [0.8, 0.5],
];

const GRIP_PX = 18;

const onPicture = (x: number, y: number): Point => [clamp(x, 0, 1), clamp(y, 0, 1)];

type TapeProps = {
  picture: string;
  ends: Ends;
  onEnds(ends: Ends): void;
  onAspect(aspect: number): void;
};

/** The picture with a tape on it. Drag an end, tap the two ends in turn, or draw a new tape. */
function Tape({ picture, ends, onEnds, onAspect }: TapeProps) {
  const url = usePictureUrl(picture, "large");
  const dragged = useRef<(to: Point) => void>(undefined);
  const nextTapped = useRef(0);
  const put = (end: number, at: Point) => onEnds(end ? [ends[0], at] : [at, ends[1]]);

  function follow(event: PointerEvent) {
    const frame = event.currentTarget as HTMLElement;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const at = onPicture((event.clientX - left) / width, (event.clientY - top) / height);
    if (event.type === "pointermove") return dragged.current?.(at);
    const isNear = ([x, y]: Point) =>
      Math.hypot((x - at[0]) * width, (y - at[1]) * height) < GRIP_PX;
    frame.setPointerCapture(event.pointerId);
    const gripped = ends.findIndex(isNear);
    const end = gripped < 0 ? nextTapped.current : gripped;
    nextTapped.current = 1 - end;
    put(end, at);
    dragged.current = (to) => (gripped >= 0 || isNear(to) ? put(end, to) : onEnds([at, to]));
  }

  function nudge(end: number, event: KeyboardEvent) {
    const to = nudged(event, [ends[end][0] * 100, ends[end][1] * 100]);
    if (!to) return;
    event.preventDefault();
    event.stopPropagation();
    put(end, onPicture(to[0] / 100, to[1] / 100));
  }

  const letGo = () => {
    dragged.current = undefined;
  };
  return (
    <div
      class="fz-scale"
      onPointerDown={follow}
      onPointerMove={follow}
      onLostPointerCapture={letGo}
    >
      {url && (
        <img
          src={url}
          alt="The field"
          draggable={false}
          onLoad={({ currentTarget: image }) => onAspect(image.naturalWidth / image.naturalHeight)}
        />
      )}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={ends.join(" ")} />
        <polyline points={ends.join(" ")} />
      </svg>
      {ends.map(([x, y], end) => (
        <button
          key={end}
          type="button"
          aria-label={`${end ? "Second" : "First"} end of the tape. The arrows move it.`}
          style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
          onKeyDown={(event) => nudge(end, event)}
        />
      ))}
    </div>
  );
}

export type PictureScaleProps = { onClose(): void; onLaid(): void };

export default function PictureScale({ onClose, onLaid }: PictureScaleProps) {
  const table = useBattle();
  const [picture, setPicture] = useState(table.view.field.backdrop?.picture ?? "");
  const [measured, setMeasured] = useState<{ picture: string; aspect: number }>();
  const [ends, setEnds] = useState(FIRST_ENDS);
  const [typed, setTyped] = useState("");
  const [unit, setUnit] = useState<Unit>("inches");
  const length = readNumber(typed);
  const [start, end] = ends;
  const command: UsePictureCommand | null =
    measured?.picture === picture && length > 0
      ? { type: "use_picture", ...measured, start, end, length, unit }
      : null;
  const { data, error } = usePreview(table, command);
  const barred = command && (error || data?.why_not);

  async function lay() {
    if (command && (await table.send(command))) onLaid();
  }

  return (
    <Dialog
      title="Play on your own picture"
      onClose={onClose}
      footer={
        <Button kind="primary" disabled={!command || !!barred || table.busy} onClick={lay}>
          Use this picture
        </Button>
      }
    >
      <div class="stack tight">
        {picture ? (
          <>
            <p>Tap the two ends of something whose length you know, or drag the rings.</p>
            <Tape
              key={picture}
              {...{ picture, ends }}
              onEnds={setEnds}
              onAspect={(aspect) => setMeasured({ picture, aspect })}
            />
            <div class="fz-fields">
              <TextField
                label="How long is it?"
                inputMode="decimal"
                value={typed}
                onValue={setTyped}
                error={
                  typed.trim() && !(length > 0)
                    ? "Type just the number, and choose its unit."
                    : null
                }
              />
              <Select label="Measured in" options={UNITS} value={unit} onChange={setUnit} />
            </div>
            <div role="status">
              {barred ? <Notice tone="bad">{barred}</Notice> : command && <b>{data?.text}</b>}
            </div>
          </>
        ) : (
          <p>
            Photograph the carpet from straight above, with a ruler or a book on it. Any map will do
            too.
          </p>
        )}
        <PictureField label="A photo or a map" value={picture} onChange={setPicture} />
      </div>
    </Dialog>
  );
}

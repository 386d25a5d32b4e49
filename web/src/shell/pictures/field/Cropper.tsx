/** Frames a portrait by dragging and pinching, by the wheel, or by keyboard. */

import { ZoomIn, ZoomOut } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { spotOf, useFingers } from "../../device/fingers";
import { Button } from "../../parts/buttons";
import { Spinner } from "../../parts/panels";
import type { Crop } from "../../types.gen";
import "./cropper.css";
import { usePictureUrl } from "../Picture";
import {
  CENTRE,
  cropOf,
  type Extent,
  type Frame,
  firstFrame,
  longestSide,
  MAX_ZOOM,
  type Place,
  shifted,
} from "./framing";

export type CropperProps = { picture: string; onDone: (part: Crop) => void };

const WHEEL_PX_TO_DOUBLE = 400;
/** Each key's zoom, and where it takes the centre. */
const KEYS: Record<string, [number, Place]> = {
  ArrowLeft: [1, [0.45, 0.5]],
  ArrowRight: [1, [0.55, 0.5]],
  ArrowUp: [1, [0.5, 0.45]],
  ArrowDown: [1, [0.5, 0.55]],
  "+": [1.15, CENTRE],
  "=": [1.15, CENTRE],
  "-": [1 / 1.15, CENTRE],
};

export function Framer(props: { url: string; extent: Extent; onDone: CropperProps["onDone"] }) {
  const { url, extent, onDone } = props;
  const square = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<Frame>(firstFrame(extent));
  const zoom = longestSide(extent) / frame.side;
  const share = (pixels: number) => `${(100 * pixels) / frame.side}%`;
  const shift = (factor: number, from: Place, to: Place) =>
    setFrame((old) => shifted(old, extent, factor, from, to));

  function placeOf([x, y]: [number, number]): Place {
    const box = square.current?.getBoundingClientRect() as DOMRect;
    return [(x - box.left) / box.width, (y - box.top) / box.height];
  }

  const { handlers } = useFingers({
    press: () => ({ grab: () => undefined }),
    shift: (factor, from, to) => shift(factor, placeOf(from), placeOf(to)),
  });

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    const place = placeOf(spotOf(event));
    shift(2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE), place, place);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.key in KEYS) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [factor, to] = KEYS[event.key];
    shift(factor, CENTRE, to);
  }

  return (
    <div class="stack cropper">
      <div
        class="cropper-stage"
        role="application"
        aria-label="The picture. Arrow keys move it; plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is moved by keyboard too.
        tabIndex={0}
        {...handlers}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
      >
        <div class="cropper-square" ref={square}>
          <img
            src={url}
            alt=""
            draggable={false}
            style={{ left: share(-frame.left), top: share(-frame.top), width: share(extent.width) }}
          />
        </div>
      </div>
      <div class="cropper-zoom">
        <ZoomOut aria-hidden="true" />
        <input
          type="range"
          aria-label="Zoom"
          min={0}
          max={Math.log2(MAX_ZOOM)}
          step={0.05}
          value={Math.log2(zoom)}
          onInput={(event) => shift(2 ** event.currentTarget.valueAsNumber / zoom, CENTRE, CENTRE)}
        />
        <ZoomIn aria-hidden="true" />
      </div>
      <small>Drag the picture into place. Nobody else sees what is outside the square.</small>
      <Button kind="primary" onClick={() => onDone(cropOf(frame, extent))}>
        Use this
      </Button>
    </div>
  );
}

export default function Cropper({ picture, onDone }: CropperProps) {
  const url = usePictureUrl(picture, "large");
  const [extent, setExtent] = useState<Extent>();
  if (url && extent) return <Framer url={url} extent={extent} onDone={onDone} />;
  const measure = ({ naturalWidth, naturalHeight }: HTMLImageElement) =>
    setExtent({ width: naturalWidth, height: naturalHeight });
  return (
    <>
      <Spinner />
      {url && <img hidden src={url} alt="" onLoad={(event) => measure(event.currentTarget)} />}
    </>
  );
}

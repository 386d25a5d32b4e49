import { useEffect, useMemo } from "preact/hooks";
import type { MapView } from "../../../types.gen";
import { Drawing, type Marks } from "./Drawing";
import { viewBox } from "./geometry";
import { upright } from "./packing";
import { type Drops, useGestures } from "./useGestures";

type Props = Marks & Pick<Drops, "onLink"> & { map: MapView };

/** The whole map on a phone. A drag from a person draws a link, and any other scrolls the page. */
export function Upright({ map, onLink, thread, ...marks }: Props) {
  const { people, box } = useMemo(() => upright(map.people), [map.people]);
  const gestures = useGestures(box, people, { onLink });
  // The kinds of link come up at the foot of the screen, where they must not hide this one.
  useEffect(() => {
    gestures.svg.current?.querySelector(".desk-thread")?.scrollIntoView({ block: "center" });
  }, [thread?.from, thread?.to]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot draw a map.
    <svg
      ref={gestures.svg}
      class="desk-upright desk-ink"
      viewBox={viewBox(box)}
      role="group"
      aria-label="Relationship map"
    >
      <Drawing
        {...marks}
        people={people}
        bonds={map.bonds}
        within={box}
        thread={gestures.thread ?? thread}
        handlers={onLink && gestures.handlers}
      />
    </svg>
  );
}

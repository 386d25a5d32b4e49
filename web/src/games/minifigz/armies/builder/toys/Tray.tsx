import { useEffect, useRef } from "preact/hooks";
import { Portrait } from "../../../art";
import { withCount } from "../../../shared/words";
import type { Member } from "./riding";

type TrayProps = { army: Member[]; side: number; onOpen: (place: number) => void };

/** The army so far, in one row that stays in sight. */
export function Tray({ army, side, onOpen }: TrayProps) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => row.current?.scrollTo(row.current.scrollWidth, 0), [army.length]);
  return (
    <div class="fb-tray" ref={row}>
      {army.map(({ squad, sheet }, place) => (
        <button
          key={place}
          type="button"
          class="fb-plinth"
          aria-label={`Change ${withCount(squad.count, squad.name)}`}
          onClick={() => onOpen(place)}
        >
          {sheet && <Portrait look={sheet.look} side={side} size="100%" />}
          {squad.count > 1 && <b class="num">{squad.count}</b>}
        </button>
      ))}
      {!army.length && <span class="muted">Tap a toy to add it.</span>}
    </div>
  );
}

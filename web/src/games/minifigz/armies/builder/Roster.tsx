import { Button, cx, lazyPart, Notice } from "@shell";
import { ChevronDown, Plus, TriangleAlert, Undo2 } from "lucide-preact";
import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Portrait } from "../../art";
import { ArmyBounds } from "../../constants.gen";
import { Hearts } from "../../panels/kit/stats";
import { withCount } from "../../shared/words";
import type { Squad, SquadSheet, Workshop } from "../../types.gen";
import { Rides } from "./toys/riding";
import type { WorkbenchProps } from "./Workbench";

const Workbench = lazyPart<WorkbenchProps>(import.meta.glob("./Workbench.tsx"));

/** In place of the open squad's number. */
export const NONE_OPEN = -1;

const RECRUIT: Squad = { name: "Recruit", count: 1, kit: "minifig" };

type RowProps = {
  squad: Squad;
  found?: SquadSheet;
  side: number;
  open: boolean;
  onTap: () => void;
};

function Row({ squad, found, side, open, onTap }: RowProps) {
  const sheet = found?.sheet;
  const row = useRef<HTMLButtonElement>(null);
  // On a phone, closing the workbench above can carry this row off the screen.
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const trouble = found?.problem || sheet?.warnings[0];
  return (
    <button
      ref={row}
      type="button"
      class={cx("fb-row", open && "is-open")}
      aria-expanded={open}
      onClick={onTap}
    >
      <span class="fb-row-figure">
        {sheet && <Portrait look={sheet.look} side={side} size="3.5rem" />}
      </span>
      <span class="fb-row-words">
        <b>{withCount(squad.count, squad.name.trim() || "Figure")}</b>{" "}
        {sheet && <Hearts blocks={sheet.look.blocks} />}
        <small>{sheet?.words ?? squad.kit}</small>
        {trouble && (
          <small class={found?.problem ? "fb-bad" : "fb-warn"}>
            <TriangleAlert aria-hidden="true" /> {trouble}
          </small>
        )}
      </span>
      {sheet && (
        <span class="fb-row-price num">
          <b>${found.total}</b>
          <small>moves {sheet.move}″</small>
        </span>
      )}
      <ChevronDown aria-hidden="true" class="fb-row-arrow" />
    </button>
  );
}

type RosterProps = {
  workshop: Workshop;
  squads: Squad[];
  sheetOf: (place: number) => SquadSheet | undefined;
  side: number;
  open: number;
  onOpen: (place: number) => void;
  onChange: (edit: (squads: Squad[]) => Squad[]) => void;
};

/** The open squad's workbench follows its row: under it on a phone, beside the list otherwise. */
export function Roster({ workshop, squads, sheetOf, side, open, onOpen, onChange }: RosterProps) {
  const [removed, setRemoved] = useState<{ squad: Squad; place: number } | null>(null);
  const full = squads.length >= ArmyBounds.squads.maxItems;
  const army = squads.map((squad, place) => ({ squad, sheet: sheetOf(place)?.sheet }));
  const insert = (place: number, squad: Squad) => {
    if (full) return;
    onChange((all) => all.toSpliced(place, 0, squad));
    onOpen(place);
    setRemoved(null);
  };
  // Getting on or off moves squads about, and the workbench stays with the rider.
  const seat: typeof onChange = (edit) => {
    const isRider = (squad: Squad) =>
      squad.name === squads[open].name && !squads.includes(squad) && squad.kit !== squads[open].kit;
    onChange(edit);
    onOpen(edit(squads).findIndex(isRider));
  };
  const remove = (place: number) => {
    setRemoved({ squad: squads[place], place });
    onChange((all) => all.toSpliced(place, 1));
    onOpen(NONE_OPEN);
  };
  return (
    <div class="fb-roster" style={{ "--rows": String(squads.length + 1) }}>
      {squads.map((squad, place) => (
        <Fragment key={place}>
          <Row
            squad={squad}
            found={sheetOf(place)}
            side={side}
            open={place === open}
            onTap={() => onOpen(place === open ? NONE_OPEN : place)}
          />
          {place === open && (
            <Workbench
              workshop={workshop}
              squad={squad}
              found={sheetOf(place)}
              side={side}
              onChange={(change) =>
                onChange((all) =>
                  all.map((old, at) => (at === place ? { ...old, ...change } : old)),
                )
              }
              rides={<Rides member={army[place]} army={army} onChange={seat} />}
              onCopy={() => insert(place + 1, { ...squad, count: 1 })}
              onRemove={() => remove(place)}
            />
          )}
        </Fragment>
      ))}
      <div class="stack tight">
        {removed && (
          <Notice>
            Removed {removed.squad.name}.{" "}
            <Button size="small" icon={Undo2} onClick={() => insert(removed.place, removed.squad)}>
              Put back
            </Button>
          </Notice>
        )}
        <Button icon={Plus} disabled={full} onClick={() => insert(squads.length, RECRUIT)}>
          Add a plain figure
        </Button>
      </div>
      {!squads[open] && (
        <p class="fb-bench fb-bench-empty muted">
          {squads.length ? "Tap a figure to change its kit." : "Add a toy to begin."}
        </p>
      )}
    </div>
  );
}

import { Button, counted, cx, IconButton, lazyPart } from "@shell";
import { Check, FileUp, Pencil, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../art";
import { sameArmy, useAppraisal, withNames } from "../../panels/kit/workshop";
import type { Appraisal, Army, Workshop } from "../../types.gen";
import type { ImporterProps } from "./Importer";
import { NEW_ARMY, useSavedArmies } from "./saved";

const Importer = lazyPart<ImporterProps>(import.meta.glob("./Importer.tsx"));

const MAX_IN_A_LINEUP = 5;

export function Lineup({ appraisal, side }: { appraisal?: Appraisal; side: number }) {
  return (
    <span class="fb-lineup">
      {appraisal?.squads
        .slice(0, MAX_IN_A_LINEUP)
        .map(
          ({ sheet }, place) =>
            sheet && <Portrait key={place} look={sheet.look} side={side} size="4.4rem" />,
        )}
    </span>
  );
}

type BoxProps = {
  army: Army;
  side: number;
  chosen?: boolean;
  onOpen: () => void;
  onEdit?: () => void;
};

function ArmyBox({ army, appraisal, side, chosen, ...on }: BoxProps & { appraisal?: Appraisal }) {
  const { name } = withNames(army);
  const size = army.squads.reduce((sum, squad) => sum + squad.count, 0);
  return (
    <li class={cx("fb-box", chosen && "is-chosen")}>
      <button type="button" aria-pressed={chosen} onClick={on.onOpen}>
        <Lineup appraisal={appraisal} side={side} />
        <b>
          {chosen && <Check aria-hidden="true" />}
          {name}
        </b>
        <small class="num">
          {counted(size, "figure")}
          {appraisal && ` · $${appraisal.total}`}
          {appraisal?.unfit && " · unfinished"}
        </small>
      </button>
      {on.onEdit && <IconButton icon={Pencil} label={`Edit ${name}`} onClick={on.onEdit} />}
    </li>
  );
}

function OwnBox(props: BoxProps) {
  return <ArmyBox {...props} appraisal={useAppraisal(props.army).appraisal} />;
}

type ShelfProps = {
  workshop: Workshop;
  /** Opens a saved army. A ready-made one is copied first. */
  onEdit: (id: string) => void;
  /** At a table, where a tap picks an army for this side. */
  picking?: { side: number; value?: Army | null; onPick: (army: Army) => void };
};

export function Shelf({ workshop, onEdit, picking }: ShelfProps) {
  const { saved, keep } = useSavedArmies();
  const [importing, setImporting] = useState(false);
  const start = (army: Army) => onEdit(keep(army));
  const box = (army: Army, place: number, edit: () => void): BoxProps =>
    picking
      ? {
          army,
          side: picking.side,
          chosen: sameArmy(army, picking.value),
          onOpen: army.squads.length ? () => picking.onPick(withNames(army)) : edit,
          onEdit: edit,
        }
      : { army, side: place, onOpen: edit };
  const atTable = picking?.value;
  const known = [...saved, ...workshop.armies].some(({ army }) => sameArmy(army, atTable));
  const Heading = picking ? "h3" : "h2";
  if (importing) {
    return <Importer workshop={workshop} onRead={start} onClose={() => setImporting(false)} />;
  }
  return (
    <div class="stack">
      <div class="row">
        <button type="button" class="fb-new" aria-label="New army" onClick={() => start(NEW_ARMY)}>
          <span class="fb-lineup">
            {workshop.shelves.map(({ title, toys: [toy] }) => (
              <Portrait key={title} look={toy.sheet.look} side={picking?.side ?? 0} size="4.4rem" />
            ))}
          </span>
          <span>
            <Plus aria-hidden="true" /> <b>New army</b> from the toy shelf
          </span>
        </button>
        <Button icon={FileUp} onClick={() => setImporting(true)}>
          Import
        </Button>
      </div>
      {(saved.length > 0 || (atTable && !known)) && (
        <>
          <Heading>My armies</Heading>
          <ul class="fb-shelf plain-list">
            {atTable && !known && <OwnBox {...box(atTable, 0, () => start(atTable))} />}
            {saved.map(({ id, army }) => (
              <OwnBox key={id} {...box(army, 0, () => onEdit(id))} />
            ))}
          </ul>
        </>
      )}
      <div>
        <Heading>Ready-made armies</Heading>
        <p class="muted">
          Each costs ${workshop.budget}.{" "}
          {picking ? "Tap one to field it." : "Tap one to start from a copy of it."}
        </p>
      </div>
      <ul class="fb-shelf plain-list">
        {workshop.armies.map(({ id, army, appraisal }, place) => (
          <ArmyBox key={id} appraisal={appraisal} {...box(army, place, () => start(army))} />
        ))}
      </ul>
    </div>
  );
}

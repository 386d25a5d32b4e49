/** A selected figure on the floor: its move, its action, and what players report of it. */

import { Button, capital, Dialog } from "@shell";
import { Footprints, HandGrab, Truck, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import { GadgetIcon } from "../../art";
import { SCROUNGEABLE_GADGETS } from "../../constants.gen";
import { Boarding, QuietActions, Riding } from "../../panels/figure/actions";
import { FigurePick } from "../../panels/figure/Face";
import { FigureCard } from "../../panels/figure/FigureCard";
import { faceOf, tilesOf } from "../../panels/figure/tiles";
import { useLivePreview } from "../../shared/preview";
import { baseOf, bases, canRam, kitOf, type T, useBattle } from "../../table";
import type { FigureView, Item } from "../../types.gen";

/** Whether a tap on an enemy should aim this figure at it. */
export const canStrike = (table: T, figure: FigureView) =>
  figure.blocks > 0 && !figure.penny && !figure.steed && table.can("attack");

/** Whether a side with no army entered is acting. */
export const isUnlistedGo = ({ view, can }: T) =>
  view.phase === "attack" && can("end_phase") && !view.sides[view.active ?? 0].army_name;

type DialogProps = { figure: FigureView; onClose: () => void };

function Scrounging({ figure, onClose }: DialogProps) {
  const table = useBattle();
  const take = async (gadget: Item["gadget"]) =>
    (await table.send({ type: "scrounge", figure: figure.id, item: { gadget } })) && onClose();
  return (
    <Dialog title={`What does ${figure.name} pick up?`} onClose={onClose}>
      <div class="fz-tiles">
        {SCROUNGEABLE_GADGETS.map((gadget) => (
          <button key={gadget} type="button" class="fz-pick" onClick={() => take(gadget)}>
            <GadgetIcon gadget={gadget} called="" size="2.6rem" />
            <span class="fz-pick-name">{capital(gadget)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Ramming({ figure, onClose, onRam }: DialogProps & { onRam: () => void }) {
  const table = useBattle();
  const { view } = table;
  const [victims, setVictims] = useState<number[]>([]);
  const inTheWay = bases(view).filter(({ big }) => !big);
  const ram = async () =>
    (await table.send({ type: "ram", figure: figure.id, victims })) && onRam();
  const button = (
    <Button kind="primary" disabled={!victims.length} onClick={ram}>
      Ram them
    </Button>
  );
  return (
    <Dialog title={`Who is in ${figure.name}'s path?`} onClose={onClose} footer={button}>
      <div class="fz-tiles">
        {tilesOf(view, inTheWay).map((tile) => {
          const ids = tile.map(({ id }) => id);
          const count = ids.filter((id) => victims.includes(id)).length;
          const others = victims.filter((id) => !ids.includes(id));
          return (
            <FigurePick
              key={ids[0]}
              view={view}
              figure={faceOf(tile)}
              selected={count > 0}
              badge={count && ids.length > 1 ? `${count}` : undefined}
              onPick={() => setVictims(count < ids.length ? [...victims, ids[count]] : others)}
            />
          );
        })}
      </div>
    </Dialog>
  );
}

/** What a figure does on its way, which the rules cannot see. */
export function Reports({ figure, onRam }: { figure: FigureView; onRam?: () => void }) {
  const table = useBattle();
  const { view } = table;
  const [asking, setAsking] = useState<"scrounge" | "ram">();
  const close = () => setAsking(undefined);
  if (!figure.blocks || figure.side !== view.active) return null;
  return (
    <>
      {figure.riding == null && !figure.handless && table.can("scrounge") && (
        <Button size="small" icon={HandGrab} onClick={() => setAsking("scrounge")}>
          Pick something up
        </Button>
      )}
      {baseOf(view, figure).ready && canRam(view, figure) && table.can("ram") && (
        <Button size="small" icon={Truck} onClick={() => setAsking("ram")}>
          Ram
        </Button>
      )}
      {asking === "scrounge" && <Scrounging figure={figure} onClose={close} />}
      {asking === "ram" && <Ramming figure={figure} onClose={close} onRam={onRam ?? close} />}
    </>
  );
}

type FigureProps = {
  figure: FigureView;
  onSelect(id: number | null): void;
  onQuickAttack(figure: FigureView): void;
  onQuickDefense(figure: FigureView): void;
};

export function FloorFigure({ figure, onSelect, onQuickAttack, onQuickDefense }: FigureProps) {
  const table = useBattle();
  const { view } = table;
  const ready = !!figure.ready && table.can("move");
  const acting = ready && view.phase === "attack";
  const asked = useLivePreview(
    acting ? { type: "attack", attackers: [{ figure: figure.id }] } : null,
    figure.id,
  );
  const done = () => onSelect(null);
  const move = async () => (await table.send({ type: "move", figure: figure.id })) && done();
  const unlistedFoe = view.sides.some(({ army_name, gave_up }) => !army_name && !gave_up);
  async function attackUnlisted() {
    const what = "its action to attack";
    if (!(await table.send({ type: "use_something", figure: figure.id, what }))) return;
    done();
    onQuickAttack(figure);
  }
  if (figure.blocks && isUnlistedGo(table)) {
    const wound = () => table.send({ type: "correct", figure: figure.id, lose_block: true });
    const endings = (
      <>
        <Button icon={Zap} onClick={() => onQuickDefense(figure)}>
          What to roll
        </Button>
        <Button kind="primary" onClick={async () => (await wound()) && figure.blocks < 2 && done()}>
          {figure.blocks > 1 ? "−1 block" : "Down"}
        </Button>
      </>
    );
    return <FigureCard figure={figure} onSelect={onSelect} actions={endings} />;
  }
  const listedFoe = view.figures.some(({ side, blocks }) => blocks && side !== figure.side);
  const goes = kitOf(view, baseOf(view, figure)).look.flying ? "fly" : "move";
  return (
    <FigureCard
      figure={figure}
      onSelect={onSelect}
      actions={
        ready && (
          <>
            <Button kind={acting ? "plain" : "primary"} icon={Footprints} onClick={move}>
              {acting ? "Moves again" : "Has moved"}
            </Button>
            {acting && <QuietActions figure={figure} onDone={done} />}
          </>
        )
      }
    >
      <p class="fz-hint">
        {listedFoe &&
          canStrike(table, figure) &&
          (acting ? "Tap an enemy to attack it. " : "If an enemy runs from it, tap that enemy. ")}
        {ready && `It may ${goes} ${figure.move}″${acting && listedFoe ? " instead" : ""}.`}
      </p>
      <div class="row tight">
        <Reports figure={figure} onRam={done} />
        {acting && unlistedFoe && (
          <Button
            kind={listedFoe ? "plain" : "primary"}
            size="small"
            icon={Zap}
            onClick={attackUnlisted}
          >
            {listedFoe ? "Attack an unlisted figure" : "Attack"}
          </Button>
        )}
        {acting && <Riding figure={figure} mounts={asked.data?.mounts} onDone={done} />}
      </div>
      <Boarding figure={figure} />
    </FigureCard>
  );
}

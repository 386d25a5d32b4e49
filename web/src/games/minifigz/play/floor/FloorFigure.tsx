/** A selected figure on the floor: its move, its action, and what players report of it. */

import { Button, capital, Dialog, toggled } from "@shell";
import { Footprints, HandGrab, Truck } from "lucide-preact";
import { useState } from "preact/hooks";
import { GadgetIcon } from "../../art";
import { SCROUNGEABLE_GADGETS } from "../../constants.gen";
import { Boarding, QuietActions, Riding } from "../../panels/figure/actions";
import { FigurePick } from "../../panels/figure/Face";
import { FigureCard } from "../../panels/figure/FigureCard";
import { useLivePreview } from "../../shared/preview";
import { baseOf, bases, type T, useBattle } from "../../table";
import type { FigureView, Item } from "../../types.gen";

/** Whether a tap on an enemy should aim this figure at it. */
export const canStrike = (table: T, figure: FigureView) =>
  figure.blocks > 0 && !figure.penny && !figure.steed && table.can("attack");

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

function Ramming({ figure, onClose }: DialogProps) {
  const table = useBattle();
  const { view } = table;
  const [victims, setVictims] = useState<number[]>([]);
  const ram = async () =>
    (await table.send({ type: "ram", figure: figure.id, victims })) && onClose();
  const button = (
    <Button kind="primary" disabled={!victims.length} onClick={ram}>
      Ram them
    </Button>
  );
  return (
    <Dialog title={`Who is in ${figure.name}'s path?`} onClose={onClose} footer={button}>
      <div class="fz-tiles">
        {bases(view)
          .filter(({ big }) => !big)
          .map((each) => (
            <FigurePick
              key={each.id}
              view={view}
              figure={each}
              selected={victims.includes(each.id)}
              onPick={() => setVictims(toggled(victims, each.id))}
            />
          ))}
      </div>
    </Dialog>
  );
}

export function FloorFigure(props: { figure: FigureView; onSelect: (id: number | null) => void }) {
  const { figure, onSelect } = props;
  const table = useBattle();
  const { view } = table;
  const [asking, setAsking] = useState<"scrounge" | "ram">();
  const ready = !!figure.ready && table.can("move");
  const acting = ready && view.phase === "attack";
  const asked = useLivePreview(
    acting ? { type: "attack", attackers: [{ figure: figure.id }] } : null,
    figure.id,
  );
  const done = () => onSelect(null);
  const close = () => setAsking(undefined);
  const move = async () => (await table.send({ type: "move", figure: figure.id })) && done();
  const standing = figure.blocks > 0;
  const canScrounge = figure.riding == null && !figure.handless;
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
        {canStrike(table, figure) &&
          (acting ? "Tap an enemy to attack it. " : "If an enemy runs from it, tap that enemy. ")}
        {ready && `It may move ${figure.move}″${acting ? " instead" : ""}.`}
      </p>
      <div class="row tight">
        {standing && canScrounge && table.can("scrounge") && (
          <Button size="small" icon={HandGrab} onClick={() => setAsking("scrounge")}>
            Pick something up
          </Button>
        )}
        {standing && table.can("ram") && baseOf(view, figure).big && (
          <Button size="small" icon={Truck} onClick={() => setAsking("ram")}>
            Ram
          </Button>
        )}
        {acting && <Riding figure={figure} mounts={asked.data?.mounts} onDone={done} />}
      </div>
      <Boarding figure={figure} />
      {asking === "scrounge" && <Scrounging figure={figure} onClose={close} />}
      {asking === "ram" && <Ramming figure={figure} onClose={close} />}
    </FigureCard>
  );
}

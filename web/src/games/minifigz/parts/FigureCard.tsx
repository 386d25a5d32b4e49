/** The card of a selected figure, and the second-phase actions that need no target. */

import { Button, Chip, IconButton, OfferButton } from "@shell";
import { Backpack, Hand, LogIn, LogOut, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { kitOf, stackOf, useBattle } from "../table";
import type { FigureView } from "../types.gen";
import { Card } from "./Card";
import { Face, stateOf } from "./Face";
import { Facts } from "./Facts";
import { FigureSheet } from "./FigureSheet";

type FigureCardProps = {
  figure: FigureView;
  onSelect: (id: number | null) => void;
  actions?: ComponentChildren;
  footer?: ComponentChildren;
  children?: ComponentChildren;
};

/** Whoever else shares a figure's base. */
export function Stack({ figure, onPick }: { figure: FigureView; onPick: (id: number) => void }) {
  const stack = stackOf(useBattle().view, figure);
  if (stack.length < 2) return null;
  return (
    <fieldset class="fz-chips" aria-label="Rider or mount">
      {stack.map(({ id, name }) => (
        <Chip key={id} selected={id === figure.id} onClick={() => onPick(id)}>
          {name}
        </Chip>
      ))}
    </fieldset>
  );
}

export function FigureCard({ figure, onSelect, actions, footer, children }: FigureCardProps) {
  const { view } = useBattle();
  const [open, setOpen] = useState(false);
  const about = [kitOf(view, figure).text, ...stateOf(view, figure)].join(" · ");
  return (
    <Card
      lead={<Face view={view} figure={figure} />}
      title={
        <>
          {figure.name}
          <small title={about}>{about}</small>
        </>
      }
      tools={
        <>
          <Button size="small" icon={Backpack} onClick={() => setOpen(true)}>
            Kit
          </Button>
          <IconButton icon={X} size="small" label="Put it down" onClick={() => onSelect(null)} />
        </>
      }
      actions={actions}
    >
      {children}
      <Stack figure={figure} onPick={onSelect} />
      {!view.floor && <Facts figure={figure} />}
      {footer}
      {open && <FigureSheet figure={figure} onClose={() => setOpen(false)} />}
    </Card>
  );
}

type RidingProps = { figure: FigureView; mounts?: number[]; onDone?(): void; onGetOff?(): void };

export function Riding({ figure: { id, riding }, mounts = [], onDone, onGetOff }: RidingProps) {
  const table = useBattle();
  const getOff = async () => (await table.send({ type: "get_off", figure: id })) && onDone?.();
  const getOn = async (mount: number) =>
    (await table.send({ type: "get_on", figure: id, mount })) && onDone?.();
  return (
    <>
      {mounts.map((mount) => (
        <Button key={mount} size="small" icon={LogIn} onClick={() => getOn(mount)}>
          Get on {table.view.figures[mount]?.name}
        </Button>
      ))}
      {riding != null && (
        <Button size="small" icon={LogOut} onClick={onGetOff ?? getOff}>
          Get off
        </Button>
      )}
    </>
  );
}

export function QuietActions({ figure, onDone }: { figure: FigureView; onDone: () => void }) {
  const table = useBattle();
  const shared = { fields: { figure: figure.id }, onDone };
  return (
    <>
      <OfferButton offer={table.offer("use_something")} icon={Hand} {...shared} />
      <OfferButton offer={table.offer("do_nothing")} {...shared} />
    </>
  );
}

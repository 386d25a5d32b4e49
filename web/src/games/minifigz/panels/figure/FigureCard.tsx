/** The card of a selected figure. */

import { Button, Chip, IconButton } from "@shell";
import { Backpack, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FigureSheet } from "../../dialogs";
import { Card } from "../../shared/Card";
import { kitOf, stackOf, useBattle } from "../../table";
import type { FigureView } from "../../types.gen";
import { Face, stateOf } from "./Face";
import { Facts } from "./Facts";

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
  const about = [...stateOf(view, figure), kitOf(view, figure).words].join(" · ");
  return (
    <Card
      side={figure.side}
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

import { Button, lazyPanel } from "@shell";
import { Gem } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { useD20 } from "../../table";

export type GivingProps = { to?: string; onClose(): void };

const Giving = lazyPanel<GivingProps>(import.meta.glob("./Giving.tsx"));

/** The GM's button. `to` is the hero whom it offers first. */
export function GiveTreasure({ to, ...look }: ComponentProps<typeof Button> & { to?: string }) {
  const [open, setOpen] = useState(false);
  if (!useD20().offer("give_thing")) return null;
  return (
    <>
      <Button icon={Gem} {...look} onClick={() => setOpen(true)}>
        {look.children ?? "Give treasure"}
      </Button>
      {open && <Giving to={to} onClose={() => setOpen(false)} />}
    </>
  );
}

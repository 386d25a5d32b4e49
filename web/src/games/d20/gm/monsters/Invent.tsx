import { Button, lazyPanel, lazyPart } from "@shell";
import { Skull } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { InventProps } from "./draft";

export const Invent = lazyPart<InventProps>(import.meta.glob("./MonsterLine.tsx"));
const Adding = lazyPanel(import.meta.glob("./Adding.tsx"));

/** Opens the line for the present scene, ready for typing. */
export function AddMonsters(look: ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Skull} {...look} onClick={() => setOpen(true)} />
      {open && <Adding onClose={() => setOpen(false)} />}
    </>
  );
}

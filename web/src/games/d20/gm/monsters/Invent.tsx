import { Button, Dialog, lazyPart, useForm } from "@shell";
import { Skull } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { STAGE } from "../../constants.gen";
import type { Blueprint } from "../../types.gen";

const BLANK: { line: string; carried: Blueprint[] } = { line: "", carried: [] };

export type InventProps = { encounter: string; onDone?(): void };

export const useMonsterDraft = (encounter: string) => useForm(`monsters:${encounter}`, BLANK);

export const Invent = lazyPart<InventProps>(import.meta.glob("./MonsterLine.tsx"));

/** Opens the line for the present scene, ready for typing. */
export function AddMonsters(look: ComponentProps<typeof Button>) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon={Skull} {...look} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Add monsters" onClose={close} wide>
          <Invent encounter={STAGE} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

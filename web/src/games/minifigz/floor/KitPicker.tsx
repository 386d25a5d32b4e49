import { Button, Dialog, IconButton, TextField } from "@shell";
import { Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../art";
import { PartsBox } from "../builder/PartsBox";
import { useAppraisal, useWorkshop } from "../builder/workshop";

const TYPING_PAUSE_MS = 120;
const SHOOTERS = ["bow", "pistol", "rifle"];
const COMMON = ["minifig", "sword", "sword, shield", "spear", "axe", ...SHOOTERS];

type Props = {
  label: string;
  side: number;
  kit: string;
  onKit(kit: string, distant?: boolean): void;
};

/** A kit in one tap, from the box of parts, or typed. */
export function KitPicker({ label, side, kit, onKit }: Props) {
  const { workshop } = useWorkshop();
  const [picking, setPicking] = useState(false);
  const squads = [{ name: label, count: 1, kit: kit.trim() || "minifig" }];
  const found = useAppraisal({ name: label, squads }, {}, TYPING_PAUSE_MS).sheetOf(0);
  const sheet = found?.sheet;
  const close = () => setPicking(false);
  return (
    <div class="stack tight">
      <div class="fz-kit">
        <span>{sheet && <Portrait look={sheet.look} side={side} size="4rem" />}</span>
        <TextField
          label={label}
          maxLength={600}
          autocapitalize="off"
          spellcheck={false}
          value={kit}
          onValue={onKit}
        />
        <IconButton
          icon={Wrench}
          kind="plain"
          label={`Pick parts: ${label}`}
          onClick={() => setPicking(true)}
        />
      </div>
      <fieldset class="fz-chips" aria-label={`Common kits: ${label}`}>
        {COMMON.map((common) => (
          <Button
            key={common}
            size="small"
            onClick={() => onKit(common, SHOOTERS.includes(common))}
          >
            {common}
          </Button>
        ))}
      </fieldset>
      {picking && (
        <Dialog
          title={label}
          wide
          onClose={close}
          footer={
            <Button kind="primary" onClick={close}>
              Done
            </Button>
          }
        >
          <div class="fb stack">
            <p>{found?.problem || kit}</p>
            {workshop && sheet && (
              <PartsBox drawers={workshop.drawers} {...{ kit, sheet, side, onKit }} />
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}

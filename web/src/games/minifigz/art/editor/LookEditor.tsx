import { Chip, Choices, messageOf, toast } from "@shell";
import { Palette } from "lucide-preact";
import { useState } from "preact/hooks";
import { askTool } from "../../shared/tools";
import type { KitSheet } from "../../types.gen";
import { LookPicker } from "../lazy";
import { usePhoto } from "../photos";
import type { Restyling } from "./LookPicker";

type Props = { kit: string; sheet: KitSheet; side: number; onKit: (kit: string) => void };

const WHOM = [
  { value: "rider", label: "The rider" },
  { value: "mount", label: "What it rides" },
];

const useIsAstray = (photo = "") => usePhoto(photo) === null && !!photo;

/** Changes the look of a kit in the builder. */
export function LookEditor({ kit, sheet, side, onKit }: Props) {
  const [open, setOpen] = useState(false);
  const [whom, setWhom] = useState("rider");
  const { mount_look } = sheet.look;
  const mount = whom === "mount" ? mount_look : null;
  const astray = [useIsAstray(sheet.look.photo), useIsAstray(mount_look?.photo)].includes(true);

  async function restyle(change: Restyling) {
    try {
      onKit((await askTool("restyle", { kit, mount: !!mount, ...change })).kit);
    } catch (error) {
      toast(messageOf(error), "bad");
    }
  }

  return (
    <div class="stack tight">
      <div class="row tight">
        <Chip icon={Palette} selected={open} onClick={() => setOpen(!open)}>
          Look, colours and photo
        </Chip>
        {astray && !open && <small>Its photo is not on this device.</small>}
      </div>
      {open && mount_look && (
        <Choices label="Whose look" hideLabel options={WHOM} value={whom} onChange={setWhom} />
      )}
      {open && <LookPicker key={whom} look={mount ?? sheet.look} side={side} onChange={restyle} />}
    </div>
  );
}

import { Button, Notice, Spinner, useStored } from "@shell";
import { Check } from "lucide-preact";
import { useWorkshop } from "../panels/kit/workshop";
import type { Army } from "../types.gen";
import { Editor } from "./builder/Editor";
import { Shelf } from "./builder/Shelf";
import { reinforces, useSavedArmies } from "./builder/saved";
import "./builder/builder.css";

export type ArmyPickerProps = {
  side: number;
  /** The side's army now. */
  value?: Army | null;
  rival?: Army | null;
  onPick: (army: Army) => void;
};

/** Chooses, imports or builds a side's army at a table. */
export default function ArmyPicker({ side, value, rival, onPick }: ArmyPickerProps) {
  const { workshop, error } = useWorkshop();
  const [editing, setEditing] = useStored(`army for side ${side}`, "");
  const open = useSavedArmies().saved.find(({ id }) => id === editing);
  if (!workshop) return error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  const use = (army: Army) => {
    setEditing("");
    // Under the same name, the table keeps what was agreed and deployed.
    onPick(value && reinforces(army, value) ? { ...army, name: value.name } : army);
  };
  return (
    <div class="fb">
      {open ? (
        <Editor
          key={open.id}
          workshop={workshop}
          {...open}
          side={side}
          opponent={rival}
          onOpen={setEditing}
          onClose={() => setEditing("")}
          action={(army) => (
            <Button kind="primary" icon={Check} disabled={!army} onClick={() => army && use(army)}>
              Use this army
            </Button>
          )}
        />
      ) : (
        <Shelf workshop={workshop} onEdit={setEditing} picking={{ side, value, onPick }} />
      )}
    </div>
  );
}

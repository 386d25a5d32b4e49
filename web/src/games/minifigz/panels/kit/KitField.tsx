import { TextField } from "@shell";
import { useLayoutEffect, useState } from "preact/hooks";
import { SquadBounds } from "../../constants.gen";
import type { SquadSheet } from "../../types.gen";

type KitFieldProps = {
  label: string;
  hint?: string | null;
  /** As it is stored, where "horse, sword" is an armed horse. */
  kit: string;
  found?: SquadSheet;
  onChange: (kit: string) => void;
};

/** A box that reads what is typed as an army list does, where "horse, sword" seats a rider. */
export function KitField({ label, hint, kit, found, onChange }: KitFieldProps) {
  const [typed, setTyped] = useState<{ text: string; kit: string; note?: string }>();
  const own = typed?.kit === kit ? typed : undefined;
  const riding = found?.riding?.kit === kit ? found.riding : undefined;
  useLayoutEffect(() => {
    if (!own || !riding || own.note) return;
    setTyped({ text: own.text, kit: riding.if_typed, note: riding.note });
    onChange(riding.if_typed);
  }, [own, riding]);
  return (
    <TextField
      label={label}
      hint={own?.note ?? hint}
      {...SquadBounds.kit}
      spellcheck={false}
      autocapitalize="off"
      value={own?.text ?? riding?.spelled_out ?? kit}
      error={found?.problem}
      onValue={(text) => {
        setTyped({ text, kit: text });
        onChange(text);
      }}
    />
  );
}

import { Chip, capital, changed, Stepper, toggled } from "@shell";
import { useState } from "preact/hooks";
import { CONDITIONS } from "../constants.gen";
import type { Condition } from "../table";

type Bounds = { min: number; max: number };

/**
 * Edits laid over live values: what the GM has not touched goes on following the game.
 * They end with their dialog, so that an abandoned number is never sent later.
 */
export function useEdits<Values extends object>(live: Values) {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values = { ...live, ...edits };
  const set = (more: Partial<Values>) => setEdits((old) => ({ ...old, ...more }));
  return {
    values,
    set,
    changes: changed(edits, live),
    stepper: (field: keyof Values, label: string, bounds: Bounds) => (
      <Stepper
        label={label}
        value={values[field] as number}
        {...bounds}
        signed={bounds.min < 0}
        onChange={(value) => set({ [field]: value } as Partial<Values>)}
      />
    ),
  };
}

export function ConditionChips(props: { value: Condition[]; onChange(value: Condition[]): void }) {
  return (
    <fieldset class="row tight" aria-label="Conditions">
      {CONDITIONS.map((each) => (
        <Chip
          key={each}
          selected={props.value.includes(each)}
          onClick={() => props.onChange(toggled(props.value, each))}
        >
          {capital(each)}
        </Chip>
      ))}
    </fieldset>
  );
}

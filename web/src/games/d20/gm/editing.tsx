import { Chip, capital, Stepper, toggled, useStored } from "@shell";
import { CONDITIONS, type Condition } from "../table";

/** The fields of `edits` that differ from `old`, so that a correction names only those. */
function changed<Edits extends object>(edits: Edits, old: object): Partial<Edits> {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify((old as Record<string, unknown>)[key]);
  return Object.fromEntries(Object.entries(edits).filter(differs)) as Partial<Edits>;
}

/** Edits laid over live values: what the GM has not touched goes on following the game. */
export function useEdits<Values extends object>(key: string, live: Values) {
  const [kept, keep] = useStored<Partial<Values> | undefined>(`edits:${key}`, undefined);
  const values = { ...live, ...kept };
  const set = (news: Partial<Values>) => keep((old) => ({ ...old, ...news }));
  return {
    values,
    set,
    changes: changed(kept ?? {}, live) as Partial<Values>,
    clear: () => keep(undefined),
    number: (field: keyof Values, label: string, min: number, max: number) => (
      <Stepper
        label={label}
        value={values[field] as number}
        min={min}
        max={max}
        signed={min < 0}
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

/** What only the players can see on the floor, as large switches. */

import { Chip } from "@shell";
import type { Toggles as Situation } from "../../types.gen";

const SEEN = [
  ["distant", "From far away"],
  ["cover", "Target half hidden"],
  ["above", "From above"],
  ["moved", "Moved"],
  ["charged", "Ran straight at it"],
  ["engaged", "Enemy next to me"],
] as const;

type Props = { label: string; value: Situation; onChange: (value: Situation) => void };

/** A charge is a move that ends within reach, so those switches follow each other. */
export function flipped(value: Situation, name: keyof Situation): Situation {
  const next = { ...value, [name]: !value[name] };
  if (name === "charged" && next.charged) next.distant = false;
  if (next.distant || (name === "moved" && !next.moved)) next.charged = false;
  return next;
}

export function Toggles({ label, value, onChange }: Props) {
  return (
    <fieldset class="fz-toggles" aria-label={label}>
      {SEEN.map(([name, words]) => (
        <Chip key={name} selected={!!value[name]} onClick={() => onChange(flipped(value, name))}>
          {words}
        </Chip>
      ))}
    </fieldset>
  );
}

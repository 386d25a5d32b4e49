/** What only the players can see on the floor, as large switches. */

import { Chip } from "@shell";
import type { Toggles as Situation } from "../../types.gen";
import { flipped } from "./switches";

const SEEN = [
  ["distant", "From far away"],
  ["cover", "Target half hidden"],
  ["above", "From above"],
  ["moved", "Moved"],
  ["charged", "Ran straight at it"],
  ["engaged", "Enemy next to me"],
] as const;

type Props = { label: string; value: Situation; onChange: (value: Situation) => void };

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

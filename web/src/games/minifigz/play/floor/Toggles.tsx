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

type Props = {
  label: string;
  value: Situation;
  /** Already marked as having moved, which no switch here takes back. */
  moved?: boolean;
  onChange: (value: Situation) => void;
};

export function Toggles({ label, value, moved, onChange }: Props) {
  return (
    <fieldset class="fz-toggles" aria-label={label}>
      {SEEN.map(([name, words]) => {
        const settled = name === "moved" && moved;
        return (
          <Chip
            key={name}
            selected={!!value[name] || !!settled}
            disabled={settled}
            onClick={() => onChange({ ...value, [name]: !value[name] })}
          >
            {words}
          </Chip>
        );
      })}
    </fieldset>
  );
}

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

export function Toggles({ label, value, onChange }: Props) {
  function flip(name: keyof Situation) {
    const flipped = { ...value, [name]: !value[name] };
    // A charge is a move that ends within reach.
    if (name === "charged" && flipped.charged) flipped.distant = false;
    if (flipped.distant || (name === "moved" && !flipped.moved)) flipped.charged = false;
    onChange(flipped);
  }
  return (
    <fieldset class="fz-toggles" aria-label={label}>
      {SEEN.map(([name, words]) => (
        <Chip key={name} selected={!!value[name]} onClick={() => flip(name)}>
          {words}
        </Chip>
      ))}
    </fieldset>
  );
}

import { capital, TextField } from "@shell";
import { useState } from "preact/hooks";
import { NameAttackBounds } from "../../constants.gen";
import type { WeaponLine } from "../../types.gen";

/** Resolves to what is wrong with the name, or to "". */
type Rename = (name: string) => Promise<string>;

function AttackName({ weapon, onName }: { weapon: WeaponLine; onName: Rename }) {
  // The server trims a name, which must not take away a space that has just been typed.
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState("");
  return (
    <TextField
      label={capital(weapon.plain_name)}
      placeholder="Fire breath"
      {...NameAttackBounds.name}
      value={typed ?? weapon.named}
      error={problem}
      onBlur={() => problem || setTyped(undefined)}
      onValue={(name) => {
        setTyped(name);
        onName(name).then(setProblem);
      }}
    />
  );
}

type Props = { weapons: WeaponLine[]; onName: (weapon: number, name: string) => Promise<string> };

export function AttackNames({ weapons, onName }: Props) {
  const held = weapons.filter((weapon) => weapon.plain_name);
  return (
    <div class="stack tight">
      <p class="muted">
        {held.length
          ? "Call each attack what you like. The battle will use your name for it."
          : "Give it a weapon first, and then name the attack here."}
      </p>
      {held.map((weapon, place) => (
        <AttackName
          key={`${place} ${weapon.plain_name}`}
          weapon={weapon}
          onName={(name) => onName(place, name)}
        />
      ))}
    </div>
  );
}

/** A roll from the chat box, as the log shows it. */

import type { Line } from "@shell";
import { type Rolled, RolledDice } from "./RolledDice";

export default function RollData({ line, rolling }: { line: Line; rolling?: boolean }) {
  const roll = line.data as Rolled;
  return (
    <>
      {roll.label && <b class="rolled-label">{roll.label}</b>}
      <RolledDice roll={roll} rolling={rolling} typed={line.rolls?.some(({ typed }) => typed)} />
      <p class="rolled-meaning muted small">Read as {roll.meaning}.</p>
    </>
  );
}

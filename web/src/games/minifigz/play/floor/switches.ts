import type { Toggles } from "../../types.gen";

/** A charge is a move that ends within reach, so those switches follow each other. */
export function flipped(value: Toggles, name: keyof Toggles): Toggles {
  const next = { ...value, [name]: !value[name] };
  if (name === "charged" && next.charged) next.distant = false;
  if (next.distant || (name === "moved" && !next.moved)) next.charged = false;
  return next;
}

/** Prices and names, as the screens word them. */

import { counted } from "@shell";
import type { AbilityView, Acquaintance, Call } from "../types.gen";

export const TIE_NAMES: Record<Acquaintance["tie"], string> = {
  blood: "Blood",
  romance: "Romance",
  association: "Association",
};

export const bennies = (count: number) => counted(count, "bennie");

/** Ends a button's label with what it charges. */
export const price = (count: number) => (count ? `, for ${bennies(count)}` : "");

export function usesLeft({ at_will, free_uses, fee }: AbilityView): string {
  if (at_will) return "always free";
  return fee ? bennies(fee) : counted(free_uses, "free use");
}

export const describeCall = ({ skill, target }: Call) =>
  `The GM asks you to roll ${skill || "any skill that fits"}. You need ${target} or more.`;

/** A field's options, from things that have names. */
export const byName = (things: { id: string; name: string }[]) =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** A field's options, in the order of `values`. */
export function labelled<Value extends string>(
  values: readonly Value[],
  labels: Record<Value, string>,
) {
  return values.map((value) => ({ value, label: labels[value] }));
}

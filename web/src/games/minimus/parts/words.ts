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
  if (at_will) return "at will";
  return fee ? bennies(fee) : `${free_uses} free`;
}

export const describeCall = ({ skill, target }: Call) =>
  `The GM calls for ${skill || "a roll"} against ${target}.`;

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

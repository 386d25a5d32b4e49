/** Small pieces of wording. */

export const inches = (length: number) => `${Number(length.toFixed(1))}″`;
export const withCount = (count: number, name: string) => (count > 1 ? `${count}× ${name}` : name);

/** Each different thing once, with how many there are of it. */
export function tallied<Thing>(things: Thing[]): [Thing, number][] {
  const found = new Map<string, [Thing, number]>();
  for (const thing of things) {
    const key = JSON.stringify(thing);
    const [, count] = found.get(key) ?? [thing, 0];
    found.set(key, [thing, count + 1]);
  }
  return [...found.values()];
}

/** Parts of a whole, rounded as `percent` shows them so that they still add up to 100%. */
export function roundedShares(parts: number[]): number[] {
  const steps = parts.some((part) => part > 0.99) ? 1000 : 100;
  const isUnderAStep = (part: number) => part * steps < 1;
  const whole = parts.map((part) => Math.floor(part * steps + 1e-9));
  const remainder = (place: number) => parts[place] * steps - whole[place];
  const missing = steps - whole.reduce((sum, each) => sum + each, 0);
  const byRemainder = [...parts.keys()].sort((a, b) => remainder(b) - remainder(a));
  for (const place of byRemainder.slice(0, missing)) whole[place] += 1;
  // Rounding must not turn the unlikely into the impossible, or the likely into the certain.
  return parts.map((part, place) =>
    isUnderAStep(part) || isUnderAStep(1 - part) ? part : whole[place] / steps,
  );
}

/** The server's list of values, each with its words, as a field's options. */
export const labelled = <Value extends string>(
  values: readonly Value[],
  labels: Record<Value, string>,
) => values.map((value) => ({ value, label: labels[value] }));

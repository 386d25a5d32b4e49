/** Small changes to numbers, lists and records. */

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** With `item` taken out if it was there, and added if it was not. */
export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** The fields of `edits` that differ from `saved`, so that a save names only those. */
export function changed<Fields extends object>(edits: Partial<Fields>, saved: Partial<Fields>) {
  const entries = Object.entries(edits).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(saved[field as keyof Fields]),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}

/**
 * A typed number, or NaN. A comma is a decimal point, as many phones' keypads have it,
 * but where only `whole` numbers fit, "1,000" and "1.000" are a thousand.
 */
export function readNumber(text: string, { whole = false } = {}): number {
  const plain = text.trim().replace("−", "-");
  if (whole && /^[+-]?[1-9]\d{0,2}([,. ]\d{3})+$/.test(plain))
    return Number(plain.replace(/[,. ]/g, ""));
  return plain ? Number(plain.replace(",", ".")) : Number.NaN;
}

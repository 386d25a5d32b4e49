/** Small pieces of wording. */

export const inches = (length: number) => `${Number(length.toFixed(1))}″`;
export const times = (count: number, name: string) => (count > 1 ? `${count}× ${name}` : name);

/** Each different thing once, with how many there are of it. */
export function tallied<Thing>(things: Thing[]): [Thing, number][] {
  const found = new Map<string, [Thing, number]>();
  for (const thing of things) {
    const key = JSON.stringify(thing);
    found.set(key, [thing, 1 + (found.get(key)?.[1] ?? 0)]);
  }
  return [...found.values()];
}

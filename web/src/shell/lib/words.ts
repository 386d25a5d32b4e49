/** Small pieces of text. */

/** Joins class names, leaving out whatever is not text. */
export function cx(...names: unknown[]): string {
  return names.filter((name) => name && typeof name === "string").join(" ");
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function listed(things: string[]): string {
  return things.length > 1
    ? `${things.slice(0, -1).join(", ")} and ${things.at(-1)}`
    : things.join("");
}

/** A probability as a number, from one or from an exact fraction such as "7/24". */
export function chanceOf(chance: number | string): number {
  if (typeof chance === "number") return chance;
  const [numerator = "0", denominator = "1"] = chance.split("/");
  // Exact odds can have more digits than a float can hold.
  const spare = Math.max(0, denominator.length - 200);
  const shorten = (digits: string) => Number(`${digits}e-${spare}`);
  return shorten(numerator) / shorten(denominator);
}

/** A chance as a percentage. It never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number | string): string {
  const value = chanceOf(chance) * 100;
  if (value > 0 && value < 0.1) return "<0.1%";
  if (value < 100 && value > 99.9) return ">99.9%";
  const decimals = value < 1 || value > 99 ? 1 : 0;
  return `${Number(value.toFixed(decimals))}%`;
}

const SPOKEN_FRACTIONS = [
  [1, 5],
  [1, 4],
  [3, 10],
  [1, 3],
  [2, 5],
  [1, 2],
  [3, 5],
  [2, 3],
  [7, 10],
  [3, 4],
  [4, 5],
];
/** Rarer than this, people say "1 in so many". */
const RARE = 0.18;

/** A chance as a person would say it, such as "about 2 in 5". */
export function inWords(chance: number | string): string {
  const value = chanceOf(chance);
  if (value === 0) return "no chance";
  if (value === 1) return "certain";
  if (value < 0.001) return "almost never";
  if (value > 0.99) return "almost certain";
  const error = ([times, outOf]: number[]) => Math.abs(times / outOf - value);
  const oneIn = (rarity: number) => Math.round(Number((1 / rarity).toPrecision(2)));
  let nearest = SPOKEN_FRACTIONS.reduce((best, each) => (error(each) < error(best) ? each : best));
  if (value < RARE) nearest = [1, oneIn(value)];
  if (1 - value < RARE) nearest = [oneIn(1 - value) - 1, oneIn(1 - value)];
  const words = nearest.join(" in ");
  return error(nearest) < Number.EPSILON ? words : `about ${words}`;
}

const SPANS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["week", 604_800],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

export function ago(unixSeconds: number): string {
  const passed = Date.now() / 1000 - unixSeconds;
  const span = SPANS.find(([, seconds]) => passed >= seconds);
  if (!span) return "just now";
  const [unit, seconds] = span;
  const format = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  return format.format(-Math.floor(passed / seconds), unit);
}

/** As in "Mar 3, 7:30 PM". */
export function dayAndTime(unixSeconds: number): string {
  const parts = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(unixSeconds * 1000).toLocaleString("en", parts);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** As in "1 die" and "3 dice". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

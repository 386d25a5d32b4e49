/** Reading "/w Name text". A name that could mean two people means nobody. */

import { listed } from "../../../lib/words";
import type { SeatView } from "../../../types.gen";

const WHISPER = /^\s*[/\\!]\s*(?:w|whisper|tell|msg)(?:\s+|$)(?<rest>.*)/is;
const QUOTED = /^["“](?<name>[^"”]+)["”][:,]?\s*(?<words>.*)/s;
const BEFORE_A_COLON = /^(?<name>[^:]+):\s*(?<words>.*)/s;
const HOST_TITLES = ["gm", "dm", "host"];

export type Whisper = { seat: SeatView; words: string } | { problem: string };
type Reading = { seat: SeatView; words: string };

const plain = (name: string) =>
  name.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();

/** Every seat whose whole name the words start with. */
function byWholeName(rest: string, seats: SeatView[]): Reading[] {
  const marked = (rest.match(QUOTED) ?? rest.match(BEFORE_A_COLON))?.groups;
  const named = marked && seats.find((seat) => plain(seat.name) === plain(marked.name));
  if (named) return [{ seat: named, words: marked.words }];
  const words = rest.split(/\s+/);
  return seats.flatMap((seat) => {
    const length = seat.name.split(" ").length;
    const typed = words.slice(0, length).join(" ").replace(/,$/, "");
    const after = rest.replace(new RegExp(`^(?:\\S+\\s*){${length}}`), "");
    return plain(typed) === plain(seat.name) ? [{ seat, words: after }] : [];
  });
}

function byFirstWord(rest: string, seats: SeatView[]): Reading[] {
  const start = plain(rest.split(/\s/)[0].replace(/[:,]$/, ""));
  const words = rest.replace(/^\S+\s*/, "");
  const fits = (seat: SeatView) =>
    plain(seat.name).startsWith(start) || (seat.host && HOST_TITLES.includes(start));
  return start ? seats.filter(fits).map((seat) => ({ seat, words })) : [];
}

/** Nothing if the line is no whisper at all. `seats` are those that the writer could mean. */
export function readWhisper(text: string, seats: SeatView[]): Whisper | undefined {
  const rest = text.match(WHISPER)?.groups?.rest.trim();
  if (rest === undefined) return;
  if (!rest) return { problem: "Type a name, and then what to whisper." };
  const whole = byWholeName(rest, seats);
  const readings = whole.length ? whole : byFirstWord(rest, seats);
  const [reading] = readings;
  if (!reading) {
    const name = rest.split(/\s/)[0].slice(0, 30);
    return { problem: `Nobody else here is called “${name}”, so this will not be sent.` };
  }
  if (readings.length > 1) {
    const names = listed(readings.map(({ seat }) => seat.name));
    return { problem: `That fits ${names}. Type the whole name, with a colon after it.` };
  }
  return reading.words ? reading : { problem: `Now type what to whisper to ${reading.seat.name}.` };
}

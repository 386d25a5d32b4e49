/** Asks the server how it reads some notes, as they are typed. */

import { AdventureDraftBounds } from "../../../constants.gen";
import { useAsync } from "../../../net/queries";
import type { AdventureCheck, AdventureDraft } from "../../../types.gen";

const PAUSE_MS = 300;
const MAX_LENGTH = AdventureDraftBounds.text.maxLength;
const TOO_LONG = `An adventure can hold ${MAX_LENGTH.toLocaleString("en")} characters. Paste it in parts.`;

export type Reading = {
  /** The last check, with the text that it is about, which may be older than the notes. */
  last?: { text: string; check: AdventureCheck };
  /** For the notes as they are now. It is null if their game must be picked first. */
  check?: AdventureCheck | null;
  error?: string;
};

type Ask = (draft: AdventureDraft, signal: AbortSignal) => Promise<AdventureCheck | null>;

/** It asks again at each `revision`, since a table in play changes what the notes would do. */
export function useReading(draft: AdventureDraft, ask: Ask, revision?: number): Reading {
  const { text, game, files } = draft;
  const given = JSON.stringify([game, files]);
  const isTooLong = text.length > MAX_LENGTH;
  const read = async (signal: AbortSignal) => ({ text, given, check: await ask(draft, signal) });
  const { data, error } = useAsync(
    text.trim() && !isTooLong ? read : null,
    [text, given, revision],
    PAUSE_MS,
  );
  return {
    last: data?.check ? { text: data.text, check: data.check } : undefined,
    check: data?.text === text && data.given === given ? data.check : undefined,
    error: isTooLong ? TOO_LONG : error,
  };
}

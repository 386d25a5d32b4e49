import { useLayoutEffect, useRef } from "preact/hooks";
import { guardEverything } from "../../device/taps/guard";
import { useSession } from "../../session/session";
import type { Offer } from "../../types.gen";

const OWN_DOING_MS = 1000;

/** By offer: the occasion that it answers. */
function occasionsOf(offers: Offer[]): Map<string, unknown> {
  return new Map(
    offers.map(({ command: { answers, ...rest } }) => [JSON.stringify(rest), answers]),
  );
}

/** When somebody else moves play on, a button can look the same and answer something new. */
export function useOccasionGuard(): void {
  const { table, connection } = useSession();
  const before = useRef(new Map<string, unknown>());
  useLayoutEffect(() => {
    const now = occasionsOf(table.allOffers);
    const renewed = [...before.current].some(
      ([offer, old]) => now.has(offer) && now.get(offer) !== old,
    );
    before.current = now;
    if (renewed && Date.now() - connection.lastSent > OWN_DOING_MS) guardEverything();
  }, [table.allOffers]);
}

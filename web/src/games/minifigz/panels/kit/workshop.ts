/** The builder's questions to the server. */

import { useAsync } from "@shell";
import { askTool } from "../../shared/tools";
import type { Appraisal, Army, Workshop } from "../../types.gen";

export const TYPING_PAUSE_MS = 60;

/** It never changes, so it is fetched once. */
let cached: Workshop | undefined;

export function useWorkshop() {
  const { data, error } = useAsync(cached ? null : (signal) => askTool("workshop", {}, signal), []);
  cached ??= data;
  return { workshop: cached, error };
}

/** Fills in blank names. One can be empty while it is retyped, but the server wants one. */
export function withNames(army: Army): Army {
  return {
    name: army.name.trim() || "Unnamed army",
    squads: army.squads.map((squad) => ({ ...squad, name: squad.name.trim() || "Figure" })),
  };
}

export const sameArmy = (one?: Army | null, other?: Army | null) =>
  !!one && !!other && JSON.stringify(withNames(one)) === JSON.stringify(withNames(other));

type Against = { budget?: number; rival?: Army };

/**
 * Prices an army as it is edited.
 * `sheetOf` finds a kit's sheet even while the squads have moved on from the last answer.
 * `isRead` says that the answer covers every kit, so that none is still to gain a rider.
 */
export function useAppraisal(army: Army, against: Against = {}, delay = 0) {
  const request = {
    ...against,
    army: withNames(army),
    rival: against.rival && withNames(against.rival),
  };
  const { data, error, loading } = useAsync(
    async (signal) => ({ army, appraisal: await askTool("appraise", request, signal) }),
    [JSON.stringify(request)],
    delay,
  );
  const appraisal: Appraisal | undefined = data?.appraisal;
  const sheetOf = (place: number) => {
    const { kit } = army.squads[place];
    const asked = data?.army.squads ?? [];
    const found = asked[place]?.kit === kit ? place : asked.findIndex((old) => old.kit === kit);
    return appraisal?.squads[found < 0 ? place : found];
  };
  const isRead = army.squads.every(({ kit }) => data?.army.squads.some((old) => old.kit === kit));
  return { appraisal, sheetOf, isRead, error, loading };
}

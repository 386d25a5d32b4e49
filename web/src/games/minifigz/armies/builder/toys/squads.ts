/** Adding and taking away one figure at a time. Figures with one name and kit share a squad. */

import { ArmyBounds, SquadBounds } from "../../../constants.gen";
import type { Squad } from "../../../types.gen";

export type Sort = Pick<Squad, "name" | "kit">;

export const placeOf = (squads: Squad[], { name, kit }: Sort) =>
  squads.findIndex((squad) => squad.name === name && squad.kit === kit);

export function withMore(squads: Squad[], { name, kit }: Sort, count = 1): Squad[] {
  const place = placeOf(squads, { name, kit });
  if (place < 0) {
    return squads.length < ArmyBounds.squads.maxItems ? [...squads, { name, count, kit }] : squads;
  }
  const total = Math.min(squads[place].count + count, SquadBounds.count.max);
  return squads.with(place, { name, count: total, kit });
}

export function withOneFewer(squads: Squad[], sort: Sort): Squad[] {
  const place = placeOf(squads, sort);
  if (place < 0) return squads;
  const count = squads[place].count - 1;
  return count ? squads.with(place, { ...squads[place], count }) : squads.toSpliced(place, 1);
}

/** One rider and one mount become a figure with `kit`, unless either has gone meanwhile. */
export function withRider(squads: Squad[], rider: Sort, mount: Sort, kit: string): Squad[] {
  if (placeOf(squads, rider) < 0 || placeOf(squads, mount) < 0) return squads;
  const riding = { name: rider.name, kit };
  const rest = withOneFewer(squads, mount);
  const place = placeOf(rest, rider);
  const keepsItsPlace = rest[place]?.count === 1 && placeOf(rest, riding) < 0;
  if (keepsItsPlace) return rest.with(place, { ...riding, count: 1 });
  return withMore(withOneFewer(rest, rider), riding);
}

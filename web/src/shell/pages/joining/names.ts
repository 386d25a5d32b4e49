import type { SeatView } from "../../types.gen";

const plain = (name: string) =>
  name.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();

/** The seat that someone who types this name may have had, whatever its case and accents. */
export function seatCalled(seats: SeatView[], typed: string): SeatView | undefined {
  const exact = seats.find((seat) => seat.name === typed);
  return exact ?? seats.find((seat) => plain(seat.name) === plain(typed));
}

import { Crown, Hourglass } from "lucide-preact";
import { cx } from "../../lib/words";
import type { SeatView } from "../../types.gen";
import { Avatar } from "./tokens";

/** Presence is told by shape as well as colour: a dot when here, a hollow avatar when away. */
export function SeatFace({ seat, awaited }: { seat: SeatView; awaited?: boolean }) {
  return (
    <span class={cx("seat-face", seat.online ? "is-online" : "is-away")}>
      <Avatar name={seat.name} id={seat.id} />
      {seat.host && <Crown class="seat-crown" aria-hidden="true" />}
      {awaited && <Hourglass class="seat-awaited" aria-hidden="true" />}
    </span>
  );
}

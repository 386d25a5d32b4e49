/** Who is at the table. Seats on this device are a tap away. */

import { UserPlus } from "lucide-preact";
import { cx } from "../../lib/words";
import { Button } from "../../parts/buttons";
import { SeatFace } from "../../parts/pieces/SeatFace";
import { useSession } from "../../session/session";
import type { SeatView } from "../../types.gen";

export function SeatStrip() {
  const { table, snapshot } = useSession();
  const { seats, deviceSeats } = table;
  const shared = deviceSeats.length > 1;
  const awaited = (seat: SeatView) => table.waiting.some((wait) => wait.seats.includes(seat.id));
  const about = (seat: SeatView) =>
    [seat.name, seat.host && "host", seat.online ? "online" : "away", awaited(seat) && "waited for"]
      .filter(Boolean)
      .join(", ");
  const mine = seats.filter(({ id }) => shared && deviceSeats.includes(id));
  const rest = seats.filter((seat) => !mine.includes(seat));
  const alone = seats.length === 1;
  const face = (seat: SeatView) => (
    <>
      <SeatFace seat={seat} awaited={awaited(seat)} />
      <span class="seat-name">{seat.name}</span>
    </>
  );
  return (
    <nav
      class={cx(
        "seat-strip",
        shared && seats.length > 3 && "is-long",
        seats.length > 5 && "is-crowded",
      )}
      aria-label="Seats"
    >
      {mine.map((seat) => (
        <button
          key={seat.id}
          type="button"
          class={cx("seat-switch", awaited(seat) && "is-awaited")}
          aria-pressed={seat.id === table.me}
          aria-label={`Play as ${about(seat)}`}
          onClick={() => table.switchTo(seat.id)}
        >
          {face(seat)}
        </button>
      ))}
      {rest.length > 0 && (
        <button
          type="button"
          class="seat-huddle"
          aria-haspopup="dialog"
          onClick={() => table.open("seats")}
        >
          <span class="sr-only">Seats: {rest.map(about).join("; ")}</span>
          {rest.map((seat) => (
            <span key={seat.id} aria-hidden="true" title={about(seat)}>
              {face(seat)}
            </span>
          ))}
        </button>
      )}
      {!table.spectator && (table.isHost || snapshot.table.invites_open) && (
        <Button
          size="small"
          kind={alone ? "primary" : "quiet"}
          class={cx("seat-invite", alone && "is-urged")}
          icon={UserPlus}
          onClick={() => table.open("invite")}
        >
          Invite
        </Button>
      )}
    </nav>
  );
}

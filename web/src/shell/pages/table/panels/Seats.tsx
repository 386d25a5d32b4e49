/** Everyone at the table, in the order of their chairs. */

import { ArrowDown, ArrowUp, Ellipsis } from "lucide-preact";
import { useState } from "preact/hooks";
import { JoinRequestBounds } from "../../../constants.gen";
import { rememberSeat } from "../../../device/tables";
import { messageOf } from "../../../net/api";
import { joinTable } from "../../../net/join";
import { IconButton } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { NameForm } from "../../../parts/forms/NameForm";
import { Notice } from "../../../parts/panels";
import { SeatFace } from "../../../parts/pieces/SeatFace";
import { useSession } from "../../../session/session";
import type { SeatView } from "../../../types.gen";
import { SeatDialog } from "./Seat";

export default function SeatsPanel({ onClose }: { onClose: () => void }) {
  const { table, connection, feed, sendCommand, snapshot } = useSession();
  const { seats } = table;
  const host = connection.hostSeat;
  const [opened, setOpened] = useState("");
  const [added, setAdded] = useState("");
  const newcomer = seats.find(({ id }) => id === added);
  const chosen = seats.find(({ id }) => id === opened);

  const move = (from: number, to: number) => {
    const ids = seats.map(({ id }) => id);
    sendCommand({ type: "seat_order", seats: ids.with(from, ids[to]).with(to, ids[from]) }, host);
  };
  const add = (name: string) =>
    joinTable(table.id, name, { token: feed.token }).then((seated) => {
      rememberSeat(table.id, seated);
      setAdded(seated.seat);
      return null;
    }, messageOf);
  const whereabouts = (seat: SeatView) => {
    if (connection.hasSeat(seat.id)) return "on this device";
    return seat.online ? "online" : "away";
  };
  const about = (seat: SeatView) =>
    [
      seat.host && (snapshot.table.has_gm ? "Host and GM" : "Host"),
      whereabouts(seat),
      seat.real_dice && "real dice",
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <Dialog title="Seats" onClose={onClose}>
      <ol class="seat-list plain-list">
        {seats.map((seat, index) => (
          <li key={seat.id}>
            <SeatFace seat={seat} />
            <span class="grow">
              <b>{seat.name}</b>
              <small>{about(seat)}</small>
            </span>
            {host && seats.length > 1 && (
              <>
                <IconButton
                  icon={ArrowUp}
                  label={`Move ${seat.name} up`}
                  disabled={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  label={`Move ${seat.name} down`}
                  disabled={index === seats.length - 1}
                  onClick={() => move(index, index + 1)}
                />
              </>
            )}
            {(host || connection.hasSeat(seat.id)) && (
              <IconButton
                icon={Ellipsis}
                kind="plain"
                label={`Manage ${seat.name}`}
                onClick={() => setOpened(seat.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {seats.length > 1 && <small>Each seat has the next one down on its left.</small>}
      {/* On a phone, a toast would cover the seats that this points to. */}
      <div role="status">
        {newcomer && (
          <Notice tone="good">
            {newcomer.name} has a seat. Switch between seats at the top of the page.
          </Notice>
        )}
      </div>
      {!table.spectator && (
        <NameForm
          label="Another player on this device"
          action="Add a seat"
          bounds={JoinRequestBounds.name}
          onName={add}
        />
      )}
      {chosen && <SeatDialog seat={chosen} onClose={() => setOpened("")} onLeave={onClose} />}
    </Dialog>
  );
}

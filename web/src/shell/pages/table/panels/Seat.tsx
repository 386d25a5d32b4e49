/** What can be done to one seat, by its own device or by the host. */

import { Crown, KeyRound, LogOut, ShieldOff, VenetianMask } from "lucide-preact";
import { useState } from "preact/hooks";
import { SeatRenameCommandBounds } from "../../../constants.gen";
import { rememberSeat } from "../../../device/tables";
import { tableHref } from "../../../lib/routes";
import { toast } from "../../../lib/toasts";
import { messageOf } from "../../../net/api";
import type { Feed } from "../../../net/feed";
import { Dialog } from "../../../parts/Dialog";
import { Confirm } from "../../../parts/forms/Confirm";
import { Toggle } from "../../../parts/forms/fields";
import { NameForm } from "../../../parts/forms/NameForm";
import { useSession } from "../../../session/session";
import type { SeatView } from "../../../types.gen";
import { LinkCard, mintLink } from "../../sharing/LinkCard";
import { MenuItem } from "./MenuItem";

type Props = { seat: SeatView; onClose: () => void; onLeave: () => void };

export function SeatDialog({ seat, onClose, onLeave }: Props) {
  const { table, connection, sendCommand, snapshot } = useSession();
  const { id, name } = seat;
  const host = connection.hostSeat;
  const mine = connection.hasSeat(id);
  const by = mine ? id : (host ?? "");
  const [token, setToken] = useState("");
  const [removing, setRemoving] = useState(false);
  const [newInvite, setNewInvite] = useState(true);
  const removal = host ? `Remove ${name}` : "Leave the table";

  async function recover(replace: boolean) {
    const own = connection.feedOf(by) as Feed;
    if (mine && !replace) return setToken(own.token);
    try {
      const mint = async () => {
        const link = await mintLink(own, { kind: "seat", seat: id, replace });
        if (mine) rememberSeat(table.id, { seat: id, name, token: link.token });
        setToken(link.token);
      };
      await connection.whileRekeying(mint);
      if (replace) toast(`${name}'s older links no longer work.`, "good");
    } catch (error) {
      toast(messageOf(error), "bad");
    }
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <NameForm
        label="Name"
        action="Rename"
        bounds={SeatRenameCommandBounds.name}
        about={id}
        initial={name}
        onName={(name) => connection.attempt({ type: "seat_rename", seat: id, name }, { seat: by })}
      />
      {mine && (
        <Toggle
          label="Real dice"
          checked={seat.real_dice}
          onChange={(real) => sendCommand({ type: "seat_dice", real }, id)}
        />
      )}
      {token && (
        <>
          <p>Whoever opens this link plays as {name}, secrets and all. Keep it private.</p>
          <LinkCard label="Recovery link" hash={tableHref(table.id, "seat", token)} />
        </>
      )}
      <div class="menu">
        {id !== table.me && (
          <MenuItem
            icon={VenetianMask}
            label={`${mine ? "Switch to" : "Act for"} ${name}`}
            hint={mine ? undefined : "The log will say that you did."}
            onClick={() => {
              onLeave();
              connection.switchTo(id);
            }}
          />
        )}
        {!token && (
          <MenuItem
            icon={KeyRound}
            label="Show a recovery link"
            hint="It opens this seat on another device or browser."
            onClick={() => recover(false)}
          />
        )}
        <MenuItem
          icon={ShieldOff}
          label="Sign out other devices"
          hint="Other devices lose this seat, and a new link is shown."
          onClick={() => recover(true)}
        />
        {host && !seat.host && (
          <MenuItem
            icon={Crown}
            label={`Make ${name} the host`}
            hint={`This passes on ${snapshot.table.has_gm ? "the GM's secrets" : "secret messages and rolls"} too. Only the new host can pass the role back.`}
            onClick={async () =>
              (await sendCommand({ type: "seat_host", seat: id }, host)) && onClose()
            }
          />
        )}
        {!seat.host && (
          <MenuItem icon={LogOut} danger label={removal} onClick={() => setRemoving(true)} />
        )}
      </div>
      {removing && (
        <Confirm
          title={`${removal}?`}
          confirm={host ? "Yes, remove" : "Yes, leave"}
          run={() =>
            sendCommand({ type: "seat_remove", seat: id, keep_invite: !newInvite }, host ?? id)
          }
          onClose={() => setRemoving(false)}
        >
          <p>
            The seat goes for good, with its private notes and any links that it made. Undo cannot
            bring it back.
            {host &&
              !mine &&
              ` Anyone whom ${name} added on their device will need a recovery link.`}
          </p>
          {host && snapshot.table.invites_open && (
            <Toggle
              label="Replace the invite"
              hint={
                newInvite
                  ? `${name} cannot come back with the old one.`
                  : `${name} can join again with the old one.`
              }
              checked={newInvite}
              onChange={setNewInvite}
            />
          )}
        </Confirm>
      )}
    </Dialog>
  );
}

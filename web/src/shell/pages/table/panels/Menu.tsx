/** The table's menu: rare commands, this device's settings, and the table as a whole. */

import { Download, Pencil, ScrollText, Trash2, UserPlus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { TableRenameCommandBounds } from "../../../constants.gen";
import { chime } from "../../../device/chime";
import { useSound } from "../../../device/settings";
import { forgetTable } from "../../../device/tables";
import { navigate } from "../../../lib/routes";
import { toast } from "../../../lib/toasts";
import { api, messageOf } from "../../../net/api";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Confirm } from "../../../parts/forms/Confirm";
import { Toggle } from "../../../parts/forms/fields";
import { NameForm } from "../../../parts/forms/NameForm";
import { OfferButton } from "../../../parts/forms/offers";
import { ThemeSwitch } from "../../../parts/forms/ThemeSwitch";
import { download } from "../../../session/download";
import { useFollowing } from "../../../session/following";
import { useSession } from "../../../session/session";
import AdventureTools from "../../adventures/Tools";
import { MenuItem } from "./MenuItem";

type Closable = { onClose: () => void };

function Rename({ onClose }: Closable) {
  const { table } = useSession();
  const rename = async (title: string) => {
    const refusal = await table.attempt({ type: "table_rename", title });
    if (!refusal) onClose();
    return refusal;
  };
  return (
    <Dialog title="Rename the table" onClose={onClose}>
      <NameForm
        label="Table name"
        action="Rename"
        bounds={TableRenameCommandBounds.title}
        initial={table.title}
        primary
        onName={rename}
      />
    </Dialog>
  );
}

function DeleteTable({ onClose }: Closable) {
  const { table, feed } = useSession();
  async function destroy() {
    try {
      await api(`tables/${table.id}`, { method: "DELETE", token: feed.token });
    } catch (error) {
      return toast(messageOf(error), "bad");
    }
    navigate("#/", { replace: true });
    forgetTable(table.id);
    toast(`“${table.title}” is deleted.`);
  }
  return (
    <Confirm
      title={`Delete “${table.title}”?`}
      confirm="Delete for everyone"
      run={destroy}
      onClose={onClose}
    >
      <p>
        The game, its log and every seat go, and Undo cannot bring them back. For a while the
        server's owner can restore them from an automatic backup.
      </p>
      <Button icon={Download} onClick={() => download(feed, "export", ".gamenight.json")}>
        Export a copy first
      </Button>
    </Confirm>
  );
}

function GameOffers({ onClose }: Closable) {
  const { allOffers } = useSession().table;
  const headings = new Set(allOffers.flatMap((offer) => offer.menu || []));
  return (
    <>
      {[...headings].map((heading) => (
        <section key={heading} class="stack tight">
          <h3 class="eyebrow">{heading}</h3>
          <div class="row">
            {allOffers
              .filter((offer) => offer.menu === heading)
              .map((offer) => (
                <OfferButton
                  key={JSON.stringify([offer.command, offer.label])}
                  offer={offer}
                  size="small"
                  onDone={onClose}
                />
              ))}
          </div>
        </section>
      ))}
    </>
  );
}

export default function MenuPanel({ onClose }: Closable) {
  const { table, feed, sendCommand } = useSession();
  const [sound, setSound] = useSound();
  const [following, setFollowing] = useFollowing();
  const [asking, setAsking] = useState<"rename" | "delete" | null>(null);
  const seated = !table.spectator;
  return (
    <Dialog title="Table menu" onClose={onClose}>
      <div class="menu is-tiles">
        {seated && <MenuItem icon={UserPlus} label="Invite" onClick={() => table.open("invite")} />}
        <MenuItem icon={Users} label="Seats" onClick={() => table.open("seats")} />
        <MenuItem icon={ScrollText} label="Journal" onClick={() => table.open("chronicle")} />
      </div>
      {seated && (
        <>
          <Toggle
            label="Real dice"
            hint={`Roll your own dice as ${table.seatName(table.me)}, and tap in the numbers.`}
            checked={table.realDice}
            onChange={(real) => sendCommand({ type: "seat_dice", real })}
          />
          {table.deviceSeats.length > 1 && (
            <Toggle
              label="Follow the turn"
              hint="The screen goes to whichever of this device's seats is waited for. Leave it off if they keep secrets from each other."
              checked={following}
              onChange={setFollowing}
            />
          )}
          <Toggle
            label="Chime on my turn"
            checked={sound}
            onChange={(on) => {
              setSound(on);
              if (on) chime();
            }}
          />
        </>
      )}
      <ThemeSwitch />
      <AdventureTools heading="The adventure" />
      <GameOffers onClose={onClose} />
      {seated && (
        <div class="menu">
          {table.isHost && (
            <MenuItem icon={Pencil} label="Rename the table" onClick={() => setAsking("rename")} />
          )}
          <MenuItem
            icon={Download}
            label="Export"
            hint={
              table.isHost
                ? "The whole table as one file, with the game's secrets. Other people's notes and whispers stay out."
                : "What your seat may see, and your notes, as one file."
            }
            onClick={() => download(feed, "export", ".gamenight.json")}
          />
          {table.isHost && (
            <MenuItem
              icon={Trash2}
              danger
              label="Delete the table"
              onClick={() => setAsking("delete")}
            />
          )}
        </div>
      )}
      {asking === "rename" && <Rename onClose={() => setAsking(null)} />}
      {asking === "delete" && <DeleteTable onClose={() => setAsking(null)} />}
    </Dialog>
  );
}

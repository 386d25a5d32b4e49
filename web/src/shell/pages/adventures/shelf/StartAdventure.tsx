/** The ways to start one of the adventures that we ship. None needs any typing. */

import { Crown, Drama, User, Users } from "lucide-preact";
import { NewTableBounds } from "../../../constants.gen";
import { device } from "../../../device/store";
import { myName } from "../../../device/tables";
import { counted } from "../../../lib/words";
import { Dialog } from "../../../parts/Dialog";
import { TextField } from "../../../parts/forms/fields";
import { useDraft } from "../../../session/drafts";
import type { ShelfEntry } from "../../../types.gen";
import { cardOf } from "../../cards";
import { openTable, type TableRequest } from "../../home/createTable";
import { MenuItem } from "../../table/panels/MenuItem";

type Props = {
  adventure: ShelfEntry;
  /** Offers only the ways in which nobody sees what lies ahead. */
  onlyWithoutGm?: boolean;
  onClose: () => void;
};

export function StartAdventure({ adventure, onlyWithoutGm, onClose }: Props) {
  const { withoutGm } = cardOf(adventure.game);
  const [name, setName] = useDraft("host-name", myName());
  const start = (unnamed: string, how: Partial<TableRequest>) => () => {
    if (name.trim()) device.write("name", name.trim());
    return openTable({ adventure: adventure.id, name: name.trim() || unnamed, ...how });
  };
  const about = [adventure.genre, counted(adventure.sessions, "evening")];
  return (
    <Dialog title={adventure.title} class="start-adventure" onClose={onClose}>
      <p class="eyebrow">{about.filter(Boolean).join(" · ")}</p>
      <p class="book-blurb">{adventure.blurb}</p>
      <TextField
        label="Your name, if you like"
        {...NewTableBounds.name}
        value={name}
        onValue={setName}
      />
      {withoutGm && (
        <section class="stack tight">
          <h3>Without a GM</h3>
          <div class="menu is-tiles">
            <MenuItem
              icon={User}
              label="Play alone"
              hint="The table tells the story."
              onClick={start("Player", withoutGm)}
            />
            <MenuItem
              icon={Users}
              label="Play with friends"
              hint="Nobody sees what lies ahead."
              onClick={start("Host", { ...withoutGm, invite: true })}
            />
          </div>
        </section>
      )}
      {!onlyWithoutGm && (
        <section class="stack tight">
          <h3>As the GM, who sees every secret</h3>
          <div class="menu is-tiles">
            <MenuItem
              icon={Crown}
              label="Run it for friends"
              hint="To be a player, let a friend start it."
              onClick={start("GM", { invite: true })}
            />
            <MenuItem
              icon={Drama}
              label="Try it alone"
              hint="Every seat is on this device."
              onClick={start("GM", { solo: true })}
            />
          </div>
        </section>
      )}
    </Dialog>
  );
}

/** Putting an army's figures on its mounts, and taking them off. */

import { Button, messageOf, toast } from "@shell";
import { LogIn, LogOut } from "lucide-preact";
import { askTool } from "../../../shared/tools";
import type { KitSheet, Squad } from "../../../types.gen";
import { placeOf, withMore, withRider } from "./squads";

export type Member = { squad: Squad; sheet?: KitSheet | null };
export type ChangeSquads = (edit: (squads: Squad[]) => Squad[]) => void;

const named = (squad: Squad) => ({ ...squad, name: squad.name.trim() || "Figure" });
const complain = (error: unknown) => toast(messageOf(error), "bad");

type GetOnProps = { rider: Squad; mount: Squad; onChange: ChangeSquads };

function GetOn({ rider, mount, onChange }: GetOnProps) {
  const seat = () =>
    askTool("seat_rider", { rider: named(rider), mount: named(mount) }).then(
      ({ kit }) => onChange((squads) => withRider(squads, rider, mount, kit)),
      complain,
    );
  return (
    <Button size="small" icon={LogIn} onClick={seat}>
      Put {named(rider).name} on {named(mount).name}
    </Button>
  );
}

function GetOff({ squad, onChange }: { squad: Squad; onChange: ChangeSquads }) {
  const unseat = () =>
    askTool("unseat_rider", { rider: named(squad) }).then(
      ({ rider, mount }) =>
        onChange((squads) => {
          const place = placeOf(squads, squad);
          if (place < 0) return squads;
          const walking = { ...squads[place], kit: rider.kit };
          return withMore(squads.with(place, walking), mount, walking.count);
        }),
      complain,
    );
  return (
    <Button size="small" icon={LogOut} onClick={unseat}>
      Get off
    </Button>
  );
}

type RidesProps = { member: Member; army: Member[]; onChange: ChangeSquads };

/** What one squad can get on or off. */
export function Rides({ member: { squad, sheet }, army, onChange }: RidesProps) {
  if (sheet?.look.mounted) return <GetOff squad={squad} onChange={onChange} />;
  const mounts = sheet?.can_ride ? army.filter((each) => each.sheet?.seats) : [];
  return mounts.map((mount, place) => (
    <GetOn key={place} rider={squad} mount={mount.squad} onChange={onChange} />
  ));
}

/** Offers to pair the last two toys that were added, if one can ride the other. */
export function PairUp({ last, onChange }: { last: Member[]; onChange: ChangeSquads }) {
  const rider = last.find(({ sheet }) => sheet?.can_ride);
  const mount = last.find(({ sheet }) => sheet?.seats);
  if (!rider || !mount) return null;
  return (
    <div class="fb-pair-up">
      <GetOn rider={rider.squad} mount={mount.squad} onChange={onChange} />
    </div>
  );
}

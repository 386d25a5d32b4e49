/** Who plays each side, and what is seldom needed in mid-battle. */

import { Button, Dialog, OfferButton } from "@shell";
import { Clapperboard, Dices, Move } from "lucide-preact";
import { useBattle } from "../table";
import Sides from "./setup/Sides";

export type SidesDialogProps = { onClose(): void; onReplay(): void; onRearrange(): void };

export default function SidesDialog({ onClose, onReplay, onRearrange }: SidesDialogProps) {
  const table = useBattle();
  return (
    <Dialog title="Sides and players" onClose={onClose}>
      <div class="stack">
        <Sides />
        <div class="row tight">
          <Button size="small" icon={Clapperboard} onClick={onReplay}>
            {table.view.rematches ? "Replays" : "Replay so far"}
          </Button>
          <OfferButton
            offer={table.offer("roll_off", { purpose: "dispute" })}
            size="small"
            icon={Dices}
            onDone={onClose}
          />
          {table.can("place") && (
            <Button size="small" icon={Move} onClick={onRearrange}>
              Rearrange the field
            </Button>
          )}
          <OfferButton offer={table.offer("give_up")} size="small" onDone={onClose} />
        </div>
      </div>
    </Dialog>
  );
}

import { Button, cx, Dialog, lazyPart, OfferButton, usePhone } from "@shell";
import { Clapperboard, Dices, Move } from "lucide-preact";
import { useState } from "preact/hooks";
import { TableReplay } from "./panels/replay/TableReplay";
import { TurnStrip } from "./panels/turn/TurnStrip";
import { Battle } from "./play/battle/Battle";
import { Sides } from "./play/setup/Sides";
import type { T } from "./table";
import "./shared/rows.css";
import "./shared/screen.css";

const Setup = lazyPart<{ onDone?: () => void }>(import.meta.glob("./play/setup/Setup.tsx"));
const Floor = lazyPart<{ onReplay: () => void }>(import.meta.glob("./play/floor/Floor.tsx"));
const Tv = lazyPart(import.meta.glob("./play/tv/Tv.tsx"));

export function Screen({ table }: { table: T }) {
  const phone = usePhone();
  // A watcher with a phone in hand can tap figures and open replays, as a player can.
  return table.spectator && !phone ? <Tv /> : <Controls table={table} />;
}

function Controls({ table }: { table: T }) {
  const { view } = table;
  const [open, setOpen] = useState<"sides" | "replay" | "rearrange">();
  const close = () => setOpen(undefined);
  const replay = () => setOpen("replay");
  const settingUp = view.phase === "setup";
  const rearranging = open === "rearrange" && !settingUp;

  function stage() {
    if (view.floor) return <Floor onReplay={replay} />;
    if (settingUp || rearranging) return <Setup onDone={rearranging ? close : undefined} />;
    return <Battle onReplay={replay} />;
  }

  return (
    <div
      class={cx("fz", view.floor && "is-floor", settingUp && "is-setup")}
      data-phase={view.phase}
      data-busy={String(table.busy)}
    >
      <div class="fz-layout">
        {!settingUp && <TurnStrip view={view} onSides={() => setOpen("sides")} />}
        {stage()}
      </div>
      {open === "replay" && <TableReplay onClose={close} />}
      {open === "sides" && (
        <Dialog title="Sides and players" onClose={close}>
          <div class="stack">
            <Sides />
            <div class="row tight">
              <Button size="small" icon={Clapperboard} onClick={replay}>
                {view.rematches ? "Replays" : "Replay so far"}
              </Button>
              <OfferButton
                offer={table.offer("roll_off", { purpose: "dispute" })}
                size="small"
                icon={Dices}
                onDone={close}
              />
              {table.can("place") && (
                <Button size="small" icon={Move} onClick={() => setOpen("rearrange")}>
                  Rearrange the field
                </Button>
              )}
              <OfferButton offer={table.offer("give_up")} size="small" onDone={close} />
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}

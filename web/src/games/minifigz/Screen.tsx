import { cx, lazyPart, usePhone } from "@shell";
import { useState } from "preact/hooks";
import { TablePhotos } from "./art";
import { SidesDialog, TableReplay } from "./dialogs";
import { TurnStrip } from "./panels/turn/TurnStrip";
import type { BattleProps } from "./play/battle/Battle";
import type { T } from "./table";
import "./shared/rows.css";
import "./shared/screen.css";

const Setup = lazyPart<{ onDone?(): void }>(import.meta.glob("./play/setup/Setup.tsx"));
const Battle = lazyPart<BattleProps>(import.meta.glob("./play/battle/Battle.tsx"));
const Floor = lazyPart<{ onReplay(): void }>(import.meta.glob("./play/floor/Floor.tsx"));
const Tv = lazyPart(import.meta.glob("./play/tv/Tv.tsx"));
const Sides = lazyPart(import.meta.glob("./play/setup/Sides.tsx"));

export function Screen({ table }: { table: T }) {
  const phone = usePhone();
  // A watcher with a phone in hand can tap figures and open replays, as a player can.
  const screen = table.spectator && !phone ? <Tv /> : <Controls table={table} />;
  return (
    <>
      {screen}
      {table.view.kits.some(({ look }) => look.photo) && <TablePhotos />}
    </>
  );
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
    return <Battle onReplay={replay} sides={<Sides />} />;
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
        <SidesDialog onClose={close} onReplay={replay} onRearrange={() => setOpen("rearrange")} />
      )}
    </div>
  );
}

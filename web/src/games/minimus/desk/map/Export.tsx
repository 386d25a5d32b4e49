import { Button, Choices, Dialog, printOnly } from "@shell";
import { Download, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { useDesk } from "../../table";
import type { MapView } from "../../types.gen";
import { Board } from "./board/Board";
import { Legend } from "./board/pieces";

function printMap(map: MapView): void {
  const hasVeiled = map.bonds.some(({ links }) => links.some(({ veiled }) => veiled));
  printOnly(
    <div class="desk-printed-map">
      {map.theme && <h2>{map.theme}</h2>}
      <Board map={map} />
      <Legend veiled={hasVeiled} />
    </div>,
  );
}

export function Export({ asPlayers, onClose }: { asPlayers: boolean; onClose: () => void }) {
  const { table, desk } = useDesk();
  const [forPlayers, setForPlayers] = useState(asPlayers);
  const own = desk.gm
    ? "For your eyes only: it holds your hidden layer and your notes."
    : "It holds what you can see, and your own notes.";
  return (
    <Dialog title="Print or export the map" onClose={onClose}>
      <div class="stack">
        {!table.spectator && (
          <>
            <Choices
              label="Which map"
              value={forPlayers}
              onChange={setForPlayers}
              options={[
                { value: true, label: "A handout for players" },
                { value: false, label: "My own map" },
              ]}
            />
            <p role="status">
              {forPlayers ? "Safe to share: it holds what every player sees, and no notes." : own}
            </p>
          </>
        )}
        <Button
          icon={Printer}
          onClick={() => printMap(forPlayers && desk.gm ? desk.gm.players_map : desk.map)}
        >
          Print it
        </Button>
        <Button icon={Download} onClick={() => table.download("map.svg", { forPlayers })}>
          A picture (SVG)
        </Button>
        <Button icon={Download} onClick={() => table.download("map.canvas", { forPlayers })}>
          For Obsidian (JSON Canvas)
        </Button>
      </div>
    </Dialog>
  );
}

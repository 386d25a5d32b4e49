/** A seat's own notes on the map, and its exports. */

import { Button, Dialog } from "@shell";
import { Download } from "lucide-preact";
import { useDesk } from "../../table";
import { SavedText } from "../fields";
import "./map.css";
import "./pieces.css";

export function MyNotes({ onClose }: { onClose: () => void }) {
  const { table, desk } = useDesk();
  return (
    <Dialog title="My notes" onClose={onClose}>
      <div class="stack">
        <SavedText
          id="note"
          label="On the whole map"
          hint="No other screen shows your notes, but the host's backup of the table holds them. Choose a person to keep one on them."
          prose
          rows={6}
          value={desk.map.note}
          save={(text) => table.send({ type: "write_note", text })}
        />
        {desk.map.people
          .filter(({ note }) => note)
          .map(({ id, name, note }) => (
            <p key={id} class="desk-prose">
              <b>{name}:</b> {note}
            </p>
          ))}
      </div>
    </Dialog>
  );
}

export function Export({ onClose }: { onClose: () => void }) {
  const { table, desk } = useDesk();
  return (
    <Dialog title="Export the map" onClose={onClose}>
      <div class="stack">
        <p>
          Each file holds what you can see
          {desk.gm ? ": your hidden layer and your notes too." : ", with your own notes."}
        </p>
        <Button icon={Download} onClick={() => table.download("map.svg")}>
          A picture (SVG)
        </Button>
        <Button icon={Download} onClick={() => table.download("map.canvas")}>
          For Obsidian (JSON Canvas)
        </Button>
      </div>
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { NewTableBounds } from "../../constants.gen";
import { device } from "../../device/store";
import { myName } from "../../device/tables";
import { Button } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import { TextField, Toggle } from "../../parts/forms/fields";
import { useDraft } from "../../session/drafts";
import type { GameInfo } from "../../types.gen";
import { keyRequest, openTable } from "./createTable";

export function NewTable({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const weekday = new Date().toLocaleDateString("en", { weekday: "long" });
  const usual = `${weekday}'s game`;
  const [name, setName] = useDraft("host-name", myName());
  const [title, setTitle, clearTitle] = useDraft("table-title");
  const [sample, setSample] = useState(false);
  const [problem, setProblem] = useState("");
  async function onSubmit(event: Event) {
    event.preventDefault();
    if (!name.trim()) return setProblem("Type the name that the others will see.");
    device.write("name", name.trim());
    const table = { game: game.id, title: title.trim() || usual, name: name.trim(), sample };
    if (await openTable(table)) clearTitle();
  }
  return (
    <Dialog title={`${game.title}: a new table`} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <TextField
          label="Your name"
          hint={game.has_gm ? "You will be the host and the game master." : "You will be the host."}
          autofocus={!name}
          {...NewTableBounds.name}
          value={name}
          onValue={setName}
          error={name.trim() ? null : problem}
        />
        <TextField
          label="Table name"
          placeholder={usual}
          {...NewTableBounds.title}
          value={title}
          onValue={setTitle}
        />
        <Toggle
          label="Start from the sample"
          hint="Everything is ready-made, so friends can play as soon as they join."
          checked={sample}
          onChange={setSample}
        />
        <Button type="submit" kind="primary" size="large">
          Set the table
        </Button>
      </form>
    </Dialog>
  );
}

export function KeyPrompt() {
  const wanted = keyRequest.value;
  const [key, setKey] = useState("");
  if (!wanted) return null;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    wanted.give(key.trim());
  };
  return (
    <Dialog title="This server needs its table key" onClose={() => wanted.give()}>
      <form class="stack" onSubmit={onSubmit}>
        <TextField
          label="Table key"
          hint="Whoever runs the server has it. Joining a table needs no key."
          type="password"
          autofocus
          required
          value={key}
          onValue={setKey}
          error={wanted.problem}
        />
        <Button type="submit" kind="primary">
          Use this key
        </Button>
      </form>
    </Dialog>
  );
}

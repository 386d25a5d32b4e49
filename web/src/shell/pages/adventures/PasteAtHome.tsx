/** From notes to a new table that holds them. */

import { useState } from "preact/hooks";
import { myName } from "../../device/tables";
import { api, messageOf } from "../../net/api";
import { Button } from "../../parts/buttons";
import { Choices } from "../../parts/forms/fields";
import { useDraft } from "../../session/drafts";
import type { CreatedTable, DraftCheck, GameInfo } from "../../types.gen";
import { openTable } from "../home/createTable";
import { Editor } from "./editor/Editor";
import { usePictures } from "./editor/pictures";
import { useReading } from "./editor/useReading";

export type PasteAtHomeProps = { games: GameInfo[]; dropped?: File[]; onClose: () => void };

export default function PasteAtHome({ games, dropped, onClose }: PasteAtHomeProps) {
  const [text, setText, clearText] = useDraft("notes");
  const [picked, setPicked, clearPicked] = useDraft("notes-game");
  const [starting, setStarting] = useState(false);
  const pictures = usePictures("notes");
  const files = pictures.names;
  const reading = useReading(
    { text, game: picked, files },
    async (body, signal) => (await api<DraftCheck>("adventures/check", { body, signal })).check,
  );

  // Pictures belong to a table, so they can only follow its making.
  async function addPictures(table: CreatedTable) {
    if (!files.length) return [];
    try {
      return [{ type: "paste_adventure", text, pictures: await pictures.upload(table) }];
    } catch (error) {
      onClose();
      throw new Error(`The table has your notes, but not their pictures. ${messageOf(error)}`);
    }
  }

  async function start() {
    setStarting(true);
    const game = reading.check?.game;
    const name = myName() || "GM";
    const made = await openTable({ game, name, adventure: text, files, opening: addPictures });
    setStarting(false);
    if (!made) return;
    onClose();
    clearText();
    clearPicked();
    pictures.forget();
  }

  const choice = games.length > 1 && text.trim() && (
    <Choices
      label="The game"
      hideLabel
      options={games.map(({ id, title }) => ({ value: id, label: title }))}
      value={picked || reading.last?.check.game}
      onChange={setPicked}
    />
  );
  return (
    <Editor
      title="Paste your notes"
      text={text}
      onText={(next) => {
        setText(next);
        if (!next.trim()) clearPicked();
      }}
      pictures={pictures}
      reading={reading}
      examples={games.map(({ id, title }) => ({ game: id, label: `${title}: an example` }))}
      dropped={dropped}
      actions={
        <>
          {choice}
          <Button kind="primary" disabled={!reading.check || starting} onClick={start}>
            {starting ? "Setting the table…" : "Set the table"}
          </Button>
        </>
      }
      onClose={onClose}
    />
  );
}

/**
 * Reads an army from a file or from pasted text, and shows what it understood before keeping it.
 */

import { Button, counted, Notice, pickFile, TextField, useAsync, useDraft } from "@shell";
import { FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAppraisal } from "../../panels/kit/workshop";
import { askTool } from "../../shared/tools";
import type { Army, ArmyRead, Workshop } from "../../types.gen";

const EXAMPLE = "# Toy box\n2 wizards\n1 dragon\nCaptain: hero, sword, 2 blocks";
const READING_PAUSE_MS = 300;

async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export type ImporterProps = {
  workshop: Workshop;
  onRead: (army: Army) => void;
  onClose: () => void;
};

export default function Importer({ workshop, onRead, onClose }: ImporterProps) {
  const [text, setText, clearText] = useDraft("army list");
  const [file, setFile] = useState<File | null>(null);

  async function read(signal: AbortSignal) {
    const source = file ?? new Blob([text]);
    // One byte past the limit is enough for the server to say that the file is too big.
    const data = await base64Of(source.slice(0, workshop.most_bytes + 1));
    return askTool("import_army", { data, file_name: file?.name ?? "My army" }, signal);
  }
  const { data, error, loading } = useAsync(
    file || text.trim() ? read : null,
    [file, text],
    file ? 0 : READING_PAUSE_MS,
  );

  const open = () => {
    if (!data) return;
    if (!file) clearText();
    onRead(data.army);
  };
  const type = (typed: string) => {
    setFile(null);
    setText(typed);
  };
  const choose = async () => setFile((await pickFile()) ?? file);

  return (
    <div class="stack card fb-import">
      <h2>Import an army</h2>
      <p class="muted">
        A typed list, or a spreadsheet (.xlsx, .ods or CSV) with the columns name, count and kit.
      </p>
      <div class="row">
        <Button icon={FileUp} onClick={choose}>
          Choose a file
        </Button>
        {file && <span class="muted">{file.name}</span>}
      </div>
      <TextField
        label="Or type a list, or paste cells"
        multiline
        rows={7}
        placeholder={EXAMPLE}
        spellcheck={false}
        value={text}
        onValue={type}
      />
      {error && <Notice tone="bad">{error}</Notice>}
      {data && <Understood {...data} />}
      <div class="row">
        <Button kind="primary" disabled={!data || loading} onClick={open}>
          Open this army
        </Button>
        <Button kind="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

function Understood({ army, notes }: ArmyRead) {
  const { appraisal, sheetOf } = useAppraisal(army);
  return (
    <section class="stack tight fb-understood" aria-label="What was understood">
      <b role="status">
        {army.name}
        {appraisal && `: ${counted(appraisal.figures, "figure")}, $${appraisal.total}`}
      </b>
      <ul class="plain-list">
        {army.squads.map(({ name, count, kit }, place) => (
          <li key={place}>
            <span class="num">{count}×</span> {name}{" "}
            <span class="muted">{sheetOf(place)?.sheet?.words ?? kit}</span>
          </li>
        ))}
      </ul>
      {notes.length > 0 && (
        <Notice tone="warn">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
    </section>
  );
}

import { Button, messageOf, Notice, pickFile, TextField, useDraft } from "@shell";
import { FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Army, ArmyRead, Workshop } from "../types.gen";
import { ask } from "./workshop";

const EXAMPLE = "# Castle guard\n4x Spearman: spear, shield\nCaptain: hero, longsword, 2 blocks";

async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

type ImporterProps = { workshop: Workshop; onRead: (army: Army) => void; onClose: () => void };

export function Importer({ workshop, onRead, onClose }: ImporterProps) {
  const [text, setText, clearText] = useDraft("army list");
  const [problem, setProblem] = useState("");
  const [noted, setNoted] = useState<ArmyRead | null>(null);

  async function read(file: Blob | null, name: string) {
    if (!file) return;
    setProblem("");
    setNoted(null);
    try {
      // One byte past the limit is enough for the server to say that the file is too big.
      const data = await base64Of(file.slice(0, workshop.most_bytes + 1));
      const found = await ask("import_army", { data, file_name: name });
      if (found.notes.length) return setNoted(found);
      if (!(file instanceof File)) clearText();
      onRead(found.army);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const choose = async () => {
    const file = await pickFile(".txt,.csv,.tsv,.md,text/*");
    await read(file, file?.name ?? "");
  };

  return (
    <div class="stack card fb-import">
      <h2>Import an army</h2>
      <p class="muted">
        A typed list, or a spreadsheet saved as CSV with the columns name, count and kit.
      </p>
      <div class="row">
        <Button icon={FileUp} onClick={choose}>
          Choose a file
        </Button>
      </div>
      <TextField
        label="Or type a list, or paste cells"
        multiline
        rows={7}
        placeholder={EXAMPLE}
        spellcheck={false}
        value={text}
        onValue={setText}
      />
      {problem && <Notice tone="bad">{problem}</Notice>}
      {noted && (
        <Notice tone="warn">
          {noted.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <Button kind="primary" onClick={() => onRead(noted.army)}>
            That is right: open the army
          </Button>
        </Notice>
      )}
      <div class="row">
        <Button
          kind={noted ? "plain" : "primary"}
          disabled={!text.trim()}
          onClick={() => read(new Blob([text]), "My army")}
        >
          Read the list
        </Button>
        <Button kind="quiet" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </div>
  );
}

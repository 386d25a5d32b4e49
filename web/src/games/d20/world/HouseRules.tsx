import {
  Button,
  counted,
  Dialog,
  Notice,
  OfferButton,
  Panel,
  pickFile,
  SeenBy,
  TextField,
  useDraft,
  usePreview,
} from "@shell";
import { ClipboardPaste, Download, Scale, Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_UPLOAD_BYTES } from "../constants.gen";
import { useD20 } from "../table";

export function HouseRules() {
  const table = useD20();
  const [problem, setProblem] = useState<string | null>(null);
  const [pasting, setPasting] = useState(false);
  useEffect(() => setProblem(null), [JSON.stringify(table.view.house), pasting]);
  async function load() {
    const file = await pickFile();
    if (!file) return;
    if (file.size > MAX_UPLOAD_BYTES)
      return setProblem(`${file.name} is too big to be house rules.`);
    // Sent as bytes, so that the server can refuse what is not UTF-8.
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    setProblem(await table.attempt({ type: "set_house_rules", base64 }));
  }
  return (
    <Panel title="House rules" icon={Scale} rule="house">
      <p>
        The game's text gives no numbers for fights, so hit points, damage, powers and rest are
        ours. They are all in one file, which you can edit and load for this table. Everyone is told
        what changes.
      </p>
      {problem && <Notice tone="bad">{problem} Nothing was changed.</Notice>}
      <Notice>
        This table uses {table.view.standard_house ? "the standard numbers" : "numbers of its own"}.
      </Notice>
      <div class="row tight">
        <Button icon={Download} onClick={() => table.download("house.toml")}>
          Download
        </Button>
        <Button icon={Upload} onClick={load}>
          Load a file
        </Button>
        <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
          Paste
        </Button>
        <OfferButton offer={table.offer("reset_house_rules")} kind="quiet" />
      </div>
      {pasting && <Paste close={() => setPasting(false)} />}
    </Panel>
  );
}

function Paste({ close }: { close(): void }) {
  const table = useD20();
  const [toml, setToml, clear] = useDraft("house-rules");
  const command = { type: "set_house_rules", toml } as const;
  const { data, error } = usePreview(table, toml.trim() ? command : null);
  async function load() {
    if (!(await table.send(command))) return;
    clear();
    close();
  }
  const footer = (
    <>
      <SeenBy who="everyone" />
      <Button kind="primary" disabled={!data} onClick={load}>
        Load these rules
      </Button>
    </>
  );
  return (
    <Dialog title="Paste house rules" onClose={close} footer={footer} wide>
      <TextField
        label="The whole file's text"
        value={toml}
        onValue={setToml}
        error={error}
        multiline
        rows={8}
      />
      {data && (
        <div role="status">
          <b>
            {data.changes.length
              ? `This changes ${counted(data.changes.length, "value")}.`
              : "This table already uses these rules."}
          </b>
          <ul class="small">
            {data.changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}

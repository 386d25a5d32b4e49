import { Button, Dialog } from "@shell";
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useD20 } from "../table";
import type { Command } from "../types.gen";

type Props = { what: string; command: Command; verb?: string; detail?: string };

/** Deleting is the one thing that asks first. */
export function Delete({ what, command, verb = "Delete", detail }: Props) {
  const table = useD20();
  const [asking, ask] = useState(false);
  const footer = (
    <>
      <Button onClick={() => ask(false)}>Keep</Button>
      <Button kind="danger" onClick={async () => (await table.send(command)) && ask(false)}>
        {verb}
      </Button>
    </>
  );
  return (
    <>
      <Button kind="quiet" icon={Trash2} onClick={() => ask(true)}>
        {verb}
      </Button>
      {asking && (
        <Dialog title={`${verb} ${what}?`} onClose={() => ask(false)} footer={footer}>
          <p>{detail} Undo brings it back.</p>
        </Dialog>
      )}
    </>
  );
}

/** Sharing, exporting, printing and deleting a saved army. */

import { Button, messageOf, printOnly, saveFile, toast } from "@shell";
import { FileDown, Printer, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { askTool } from "../../shared/tools";
import type { Appraisal, Army, WriteArmy } from "../../types.gen";
import { ShareButton } from "../sharing/ShareButton";
import { PrintedCards } from "./PrintedCards";

const FILE_TYPES: Record<WriteArmy["kind"], { ending: string; type: string }> = {
  list: { ending: "txt", type: "text/plain" },
  csv: { ending: "csv", type: "text/csv" },
};

async function download(army: Army, kind: WriteArmy["kind"]) {
  try {
    const { text } = await askTool("export_army", { army, kind });
    const { ending, type } = FILE_TYPES[kind];
    saveFile(`${army.name}.${ending}`, text, type);
  } catch (error) {
    toast(messageOf(error), "bad");
  }
}

export type ArmyFileProps = {
  /** Null until it can take the field. */
  army: Army | null;
  appraisal?: Appraisal;
  side: number;
  onDelete: () => void;
};

export default function ArmyFile({ army, appraisal, side, onDelete }: ArmyFileProps) {
  const [deleting, setDeleting] = useState(false);
  const cards = army && appraisal && <PrintedCards army={army} appraisal={appraisal} side={side} />;
  const hasPhotos = appraisal?.squads.some(
    ({ sheet }) => sheet?.look.photo || sheet?.look.mount_look?.photo,
  );
  return (
    <div class="row">
      <ShareButton army={army} />
      <Button icon={FileDown} disabled={!army} onClick={() => army && download(army, "list")}>
        Export list
      </Button>
      <Button icon={FileDown} disabled={!army} onClick={() => army && download(army, "csv")}>
        Export CSV
      </Button>
      <Button icon={Printer} disabled={!cards} onClick={() => cards && printOnly(cards)}>
        Print cards
      </Button>
      <Button kind="quiet" icon={Trash2} onClick={() => setDeleting(!deleting)}>
        {deleting ? "Keep it" : "Delete army"}
      </Button>
      {deleting && (
        <Button kind="danger" onClick={onDelete}>
          Delete it for good
        </Button>
      )}
      {hasPhotos && (
        <p class="muted small">Photos stay on this device: no link or file holds them.</p>
      )}
    </div>
  );
}

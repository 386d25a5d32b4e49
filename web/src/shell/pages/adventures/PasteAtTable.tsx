import { useForm } from "../../session/useForm";
import { TableEditor } from "./editor/TableEditor";
import { GmOnly } from "./GmOnly";

const TITLE = "Paste your notes";

export default function PasteAtTable({ onClose }: { onClose: () => void }) {
  const form = useForm("pasted-notes", "");
  return (
    <GmOnly title={TITLE} onClose={onClose}>
      <TableEditor
        title={TITLE}
        form={form}
        text={form.value}
        onText={form.set}
        action="Put on the table"
        onClose={onClose}
      />
    </GmOnly>
  );
}

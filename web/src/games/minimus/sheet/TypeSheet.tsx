import { Button, lazyPart, useStored } from "@shell";
import { PenLine } from "lucide-preact";
import { useMinimus } from "../table";

const SheetForm = lazyPart<{ onClose: () => void }>(import.meta.glob("./SheetForm.tsx"));

export function TypeSheet({ label, quiet }: { label: string; quiet?: boolean }) {
  const { table } = useMinimus();
  const [open, setOpen] = useStored("typing-sheet", false);
  if (!table.can("type_sheet")) return null;
  return (
    <>
      <Button icon={PenLine} kind={quiet ? "quiet" : "plain"} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <SheetForm onClose={() => setOpen(false)} />}
    </>
  );
}

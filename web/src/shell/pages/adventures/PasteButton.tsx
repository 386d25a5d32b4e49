import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import { tab, useStore } from "../../device/store";
import { openDialogs } from "../../lib/dialogs";
import { Button } from "../../parts/buttons";
import { lazyPanel } from "../../parts/lazy";
import type { GameInfo } from "../../types.gen";
import { useDroppedFiles } from "./editor/drops";
import type { PasteAtHomeProps } from "./PasteAtHome";

const PasteAtHome = lazyPanel<PasteAtHomeProps>(import.meta.glob("./PasteAtHome.tsx"));

/** The home page's way in for notes. A file that is dropped on the page takes it too. */
export function PasteButton({ games }: { games: GameInfo[] }) {
  const readers = games.filter((game) => game.has_adventures);
  const [open, setOpen] = useStore(tab, "pasting", false);
  const [dropped, setDropped] = useState<File[]>();
  const takeDrop = (files: File[]) => {
    setDropped(files);
    setOpen(true);
  };
  useDroppedFiles(readers.length && !openDialogs.value.length ? takeDrop : null);
  if (!readers.length) return null;
  return (
    <>
      <Button size="small" icon={ClipboardPaste} onClick={() => setOpen(true)}>
        Paste your notes
      </Button>
      {open && <PasteAtHome games={readers} dropped={dropped} onClose={() => setOpen(false)} />}
    </>
  );
}

import { EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import { Empty } from "../../parts/panels";
import { useTable } from "../../session/context";
import { useSharedDevice } from "../../session/following";

export const usePrepares = () => useTable().can("paste_adventure");

type Props = { title: string; onClose: () => void; children: ComponentChildren };

/** Holds a dialog that shows the whole plot. It closes for any other seat, and warns on a shared device. */
export function GmOnly({ title, onClose, children }: Props) {
  const prepares = usePrepares();
  const shared = useSharedDevice();
  const [alone, setAlone] = useState(false);
  useEffect(() => {
    if (!prepares) onClose();
  }, [prepares]);
  if (!prepares) return null;
  if (!shared || alone) return <>{children}</>;
  return (
    <Dialog title={title} onClose={onClose}>
      <Empty icon={EyeOff} title="For the GM's eyes only">
        <p>Players share this device, and your notes may hold every secret of the story.</p>
        <Button kind="primary" onClick={() => setAlone(true)}>
          Nobody else is looking
        </Button>
      </Empty>
    </Dialog>
  );
}

import { Dialog, Notice, Spinner, useAsync } from "@shell";
import { ask } from "../builder/workshop";
import { ReplayViewer } from "../replay/ReplayViewer";
import type { Contest, Recording } from "../types.gen";

export function Watching({ data, error }: { data?: Recording; error?: string }) {
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!data) return <Spinner label="Setting up the figures…" />;
  return (
    <div class="stack tight">
      <p class="muted">{data.title}</p>
      <ReplayViewer frames={data.frames} />
    </div>
  );
}

export function WatchDialog(props: { contest: Contest; battle: number; onClose: () => void }) {
  const { contest, battle, onClose } = props;
  const asked = useAsync((signal) => ask("watch", { contest, battle }, signal), [battle]);
  return (
    <Dialog title={`Battle ${battle}`} wide class="fz-cinema" onClose={onClose}>
      <Watching {...asked} />
    </Dialog>
  );
}

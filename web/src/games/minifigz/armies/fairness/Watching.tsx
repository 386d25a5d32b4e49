import { Dialog, Notice, Spinner, useAsync } from "@shell";
import { ReplayViewer } from "../../panels/replay/ReplayViewer";
import type { Recording } from "../../types.gen";
import type { Contest } from "./trials";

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
  const asked = useAsync(
    (signal) => contest.arena.watch(contest.entrants, battle, signal),
    [battle],
  );
  return (
    <Dialog title={`Battle ${battle}`} wide class="fz-cinema" onClose={onClose}>
      <Watching {...asked} />
    </Dialog>
  );
}

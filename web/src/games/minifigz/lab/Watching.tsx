import { Dialog, Notice, Spinner, useAsync } from "@shell";
import { ask } from "../builder/workshop";
import type { Contest, Recording } from "../types.gen";

export function Watching({ data, error }: { data?: Recording; error?: string }) {
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!data) return <Spinner label="Setting up the figures…" />;
  return (
    <div class="fl-replay">
      <p class="muted">{data.title}</p>
      <ol>
        {data.frames
          .flatMap(({ entries }) => entries)
          .map(({ text }, place) => (
            <li key={place}>{text}</li>
          ))}
      </ol>
    </div>
  );
}

export function WatchDialog(props: { contest: Contest; battle: number; onClose: () => void }) {
  const { contest, battle, onClose } = props;
  const asked = useAsync((signal) => ask("watch", { contest, battle }, signal), [battle]);
  return (
    <Dialog title={`Battle ${battle}`} wide onClose={onClose}>
      <Watching {...asked} />
    </Dialog>
  );
}

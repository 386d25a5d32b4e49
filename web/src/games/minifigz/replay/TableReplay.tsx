import { Dialog, Notice, type Replay, Spinner, useAsync } from "@shell";
import { type T, useBattle, type View } from "../table";
import { ReplayViewer } from "./ReplayViewer";

/** A table's history holds every battle fought at it. This is the latest. */
async function latestBattle(table: T, signal: AbortSignal) {
  let frames: Replay["frames"] = [];
  for (let more = true, after = 0; more && !signal.aborted; ) {
    const page = await table.replay(after);
    for (const frame of page.frames) {
      const [was, is] = [frames.at(-1)?.view, frame.view] as [View | undefined, View];
      const rematch = was?.phase === "over" && is.phase === "initiative" && is.turn === 1;
      if (was?.phase === "setup" || rematch) frames = [];
      frames.push(frame);
      after = frame.revision;
    }
    more = page.more && page.frames.length > 0;
  }
  return frames;
}

export function TableReplay({ onClose }: { onClose: () => void }) {
  const table = useBattle();
  const { data, error } = useAsync((signal) => latestBattle(table, signal), []);
  return (
    <Dialog title="Replay" wide class="fz-cinema" onClose={onClose}>
      {data ? (
        <ReplayViewer frames={data} />
      ) : error ? (
        <Notice tone="bad">{error}</Notice>
      ) : (
        <Spinner />
      )}
    </Dialog>
  );
}

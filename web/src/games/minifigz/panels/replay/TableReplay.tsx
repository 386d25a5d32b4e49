import { Dialog, Notice, Select, Spinner, useAsync } from "@shell";
import { useState } from "preact/hooks";
import { useBattle, type View } from "../../table";
import { type Frames, fetchHistory, splitIntoBattles } from "./battles";
import { ReplayViewer } from "./ReplayViewer";

function Battles({ battles }: { battles: Frames[] }) {
  // Just after a rematch, the battle worth watching is the one before.
  const latest = battles.findLastIndex((frames) => frames.length > 1);
  const [chosen, setChosen] = useState(String(Math.max(0, latest)));
  const options = battles.map((frames, place) => {
    const { outcome } = frames[frames.length - 1].view as View;
    return { value: String(place), label: `Battle ${place + 1}: ${outcome?.text ?? "under way"}` };
  });
  return (
    <>
      {battles.length > 1 && (
        <Select label="Battle" hideLabel options={options} value={chosen} onChange={setChosen} />
      )}
      <ReplayViewer key={chosen} frames={battles[Number(chosen)] ?? []} />
    </>
  );
}

export default function TableReplay({ onClose }: { onClose: () => void }) {
  const table = useBattle();
  const { data, error } = useAsync(
    (signal) => fetchHistory(table, signal).then(splitIntoBattles),
    [],
  );
  return (
    <Dialog title="Replay" wide class="fz-cinema" onClose={onClose}>
      {data && <Battles battles={data} />}
      {error && <Notice tone="bad">{error}</Notice>}
      {!data && !error && <Spinner />}
    </Dialog>
  );
}

/** The greeting that reminds a returning group of the story. */

import { device, useStore } from "../../../device/store";
import { useAsync } from "../../../net/queries";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Secret } from "../../../parts/Secret";
import { useEntries } from "../../../session/context";
import { useSession } from "../../../session/session";
import { TvHandout } from "../../tv/TvHandout";
import { lastTime } from "./recap";
import { OpenThreads, readChronicle, Story, Words } from "./Story";

export default function LastTime({ onTv }: { onTv: boolean }) {
  const { feed, table, snapshot, connection } = useSession();
  const [greeted, setGreeted] = useStore(device, `table:${table.id}:greeted`, 0);
  const { data } = useAsync(() => readChronicle(feed), [table.me, snapshot.table.journal_revision]);
  const evenings = lastTime(data?.evenings ?? []);
  const ended = evenings.at(-1)?.ended ?? 0;
  const onClose = () => ended && setGreeted(ended);
  // Nobody is there to close it on a TV. People who arrive and chat are not play yet.
  useEntries((lines) => {
    if (connection.tv && lines.some(({ kind }) => kind !== "say" && kind !== "table")) onClose();
  });
  if (!data || ended <= greeted) return null;
  const told = (
    <>
      <Story evenings={evenings} />
      <OpenThreads threads={data.threads} />
    </>
  );
  if (onTv)
    return (
      <TvHandout class="tv-last-time" label="Last time…">
        <h2>Last time…</h2>
        {told}
      </TvHandout>
    );
  const own = data.threads.filter((thread) => thread.secret && !thread.done);
  const footer = (
    <Button kind="primary" onClick={onClose}>
      Play on
    </Button>
  );
  return (
    <Dialog title="Last time…" footer={footer} onClose={onClose}>
      {told}
      {own.length > 0 && (
        <Secret label="Your own threads">
          {own.map((thread) => (
            <Words key={thread.id} line={thread} />
          ))}
        </Secret>
      )}
    </Dialog>
  );
}

/** The greeting that reminds a returning group of the story. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { device, useStore } from "../../../device/store";
import { useAsync } from "../../../net/queries";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Secret } from "../../../parts/Secret";
import { useEntries } from "../../../session/context";
import { useSession } from "../../../session/session";
import { TvHandout } from "../../tv/TvHandout";
import { isDue, lastTime } from "./recap";
import { OpenThreads, readChronicle, Story, Words } from "./Story";

/** `otherwise` is drawn when there is no greeting. */
type Props = { onTv: boolean; otherwise?: ComponentChildren };

export default function LastTime({ onTv, otherwise }: Props) {
  const { feed, table, snapshot, connection } = useSession();
  const [greeted, setGreeted] = useStore(device, `table:${table.id}:greeted`, 0);
  const [closed, setClosed] = useState(false);
  const { data } = useAsync(closed ? null : () => readChronicle(feed), [
    table.me,
    snapshot.table.journal_revision,
  ]);
  const evenings = lastTime(data?.evenings ?? []);
  const onClose = () => {
    setGreeted(Date.now() / 1000);
    setClosed(true);
  };
  // Nobody is there to close it on a TV. People who arrive and chat are not play yet.
  useEntries((lines) => {
    if (connection.tv && lines.some(({ kind }) => kind !== "say" && kind !== "table")) onClose();
  });
  if (closed || !data || !evenings.length || !isDue(data.evenings, greeted))
    return <>{otherwise}</>;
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

/** Which handouts no longer open by themselves. */

import { device, useStore } from "../../../device/store";
import { useStored } from "../../../session/drafts";
import { useSession } from "../../../session/session";

const MAX_REMEMBERED = 30;

/**
 * The device remembers too, since the server may be out of reach, a spectator cannot tell it, and
 * seats that share a screen have all seen what was shown to everyone.
 */
export function useUnseenHandouts() {
  const { table, snapshot, sendCommand } = useSession();
  const [bySeat, setBySeat] = useStored<number[]>("handouts-seen", []);
  const [byAll, setByAll] = useStore<number[]>(device, `table:${table.id}:handouts-seen`, []);
  const waiting = table.spectator ? [snapshot.table.tv_handout].filter(Boolean) : snapshot.unseen;
  const unseen = waiting.filter((each) => !bySeat.includes(each) && !byAll.includes(each));

  function markSeen(revisions: number[], forEveryone: boolean) {
    const seen = unseen.filter((each) => revisions.includes(each));
    const remember = forEveryone ? setByAll : setBySeat;
    remember((old) => [...old, ...seen].slice(-MAX_REMEMBERED));
    if (table.spectator) return;
    for (const revision of seen) sendCommand({ type: "handout_seen", revision });
  }

  return { unseen, markSeen };
}

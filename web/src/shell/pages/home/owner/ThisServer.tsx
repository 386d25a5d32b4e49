/** The owner's part of the home page. It stays folded unless it holds the only way to a table. */

import { LogOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { knownTables } from "../../../device/tables";
import { toast } from "../../../lib/toasts";
import { api, messageOf } from "../../../net/api";
import { refreshServer, server } from "../../../net/server";
import { usePolling } from "../../../net/usePolling";
import { Button } from "../../../parts/buttons";
import { Confirm } from "../../../parts/forms/Confirm";
import { Notice, Spinner } from "../../../parts/panels";
import type { GameInfo, OwnedTables } from "../../../types.gen";
import { ReachChoice } from "../../sharing/ReachChoice";
import { Backups } from "./Backups";
import { EveryTable } from "./EveryTable";

const REFRESH_MS = 60_000;

type FoldProps = { title: string; startsOpen?: boolean; children: ComponentChildren };

/** Its content is not drawn, and so asks the server nothing, until it is opened. */
function Fold({ title, startsOpen = false, children }: FoldProps) {
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? startsOpen;
  return (
    <details open={open} onToggle={({ currentTarget }) => setToggled(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

function SignOut() {
  const [asking, setAsking] = useState(false);
  const signOut = () =>
    api("owner", { method: "DELETE" })
      .then(refreshServer)
      .catch((error) => toast(messageOf(error), "bad"));
  return (
    <div>
      <Button kind="quiet" size="small" icon={LogOut} onClick={() => setAsking(true)}>
        Sign out as the owner
      </Button>
      {asking && (
        <Confirm
          title="Sign out as the owner?"
          confirm="Sign out"
          run={signOut}
          onClose={() => setAsking(false)}
        >
          <p>
            This browser keeps its seats. To sign in again, open the link that{" "}
            <code>gamenight owner</code> prints.
          </p>
        </Confirm>
      )}
    </div>
  );
}

export function ThisServer({ games }: { games: GameInfo[] }) {
  const { data, error } = usePolling(
    () => api<OwnedTables>("owner/tables"),
    () => REFRESH_MS,
    [],
  );
  const count = data?.tables.length;
  const hasNoSeat = knownTables().every(({ seats }) => !seats.length);
  return (
    <section class="stack">
      <h2>Your server</h2>
      <div class="owner-folds card">
        <Fold
          title={count ? `Every table (${count})` : "Every table"}
          startsOpen={!!count && hasNoSeat}
        >
          {data && <EveryTable tables={data.tables} games={games} />}
          {!data && (error ? <Notice tone="bad">{error}</Notice> : <Spinner />)}
        </Fold>
        {!server.value?.reach.fixed && (
          <Fold title="Who can reach it">
            <ReachChoice />
          </Fold>
        )}
        <Fold title="Backups">
          <Backups />
        </Fold>
      </div>
      <SignOut />
    </section>
  );
}

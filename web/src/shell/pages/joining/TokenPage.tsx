/** Arriving by a link that is itself the key. It leaves the address bar once it is stored. */

import { DoorClosed } from "lucide-preact";
import { rememberTable } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { api } from "../../net/api";
import { useAsync } from "../../net/queries";
import { Button } from "../../parts/buttons";
import { Page } from "../../parts/Page";
import { Empty, Spinner } from "../../parts/panels";
import type { Snapshot } from "../../types.gen";
import { CodeField } from "./CodeBox";
import { takeSeat } from "./takeSeat";

export function OpeningLink({ error, what = "link" }: { error?: string; what?: string }) {
  return (
    <Page title="Game Night">
      {error ? (
        <Empty icon={DoorClosed} title={`This ${what} did not open the table`}>
          <p role="alert">{error}</p>
          <Button onClick={() => location.reload()}>Try again</Button>
          <CodeField />
        </Empty>
      ) : (
        <Spinner class="centred" label="Knocking…" />
      )}
    </Page>
  );
}

/** A recovery link or a TV link. */
export function TokenPage({ table, secret: token }: { table: string; secret: string }) {
  const { error } = useAsync(async () => {
    const { me, table: about } = await api<Snapshot>(`tables/${table}`, { token });
    rememberTable(table, { game: about.game, title: about.title });
    if (me) return takeSeat(table, { seat: me, token, name: "" });
    rememberTable(table, { watching: token });
    navigate(tableHref(table, "tv"), { replace: true });
  }, []);
  return <OpeningLink error={error} />;
}

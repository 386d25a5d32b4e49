/** Connects to a table, and says why when it cannot. */

import { untracked } from "@preact/signals";
import { DoorClosed } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { device } from "../../device/store";
import { forgetTable, knownTable } from "../../device/tables";
import { rewriteAddress } from "../../lib/history";
import { navigate, tableHref } from "../../lib/routes";
import { useAsync } from "../../net/queries";
import { ErrorNotice } from "../../parts/Boundary";
import { Button } from "../../parts/buttons";
import { Page, useGameLook } from "../../parts/Page";
import { Empty, Spinner } from "../../parts/panels";
import { usePrintingFor } from "../../pictures/print";
import { TableConnection } from "../../session/connection";
import { ClientContext, TableContext } from "../../session/context";
import { createSession, SessionContext } from "../../session/session";
import { loadGame } from "../games";
import { CodeBox } from "../joining/CodeBox";
import { WayBackIn } from "../joining/WayBackIn";
import { Frame } from "./Frame";

function NoAccess({ connection }: { connection: TableConnection }) {
  const gone = connection.ended.value?.status === 404;
  const title = gone ? "This table is gone" : "This device has no seat at this table";
  const wayIn = connection.tv
    ? "Pair this screen with the table to watch."
    : "Open the table's invite or type its code. If you had a seat, pick your name there.";
  const why = connection.ended.value?.message ?? knownTable(connection.id)?.shutOut ?? wayIn;
  const forget = () => {
    forgetTable(connection.id);
    navigate("#/");
  };
  return (
    <Page title="Game Night">
      <Empty icon={DoorClosed} title={connection.tv && !gone ? "This link no longer works" : title}>
        <p>{why}</p>
        {!gone && !connection.tv && <WayBackIn table={connection.id} />}
        {!gone && <CodeBox />}
        <div class="row">
          <a class="button is-primary" href="#/">
            Go to the home page
          </a>
          {gone && knownTable(connection.id) && <Button onClick={forget}>Forget this table</Button>}
        </div>
      </Empty>
    </Page>
  );
}

function Connecting({ gameFailed, refusal }: { gameFailed: boolean; refusal?: Error }) {
  if (gameFailed)
    return (
      <ErrorNotice title="The game could not be loaded">
        Check the connection and reload.
      </ErrorNotice>
    );
  if (!refusal)
    return <Spinner class="centred" label="Reaching the table… This page keeps trying." />;
  return (
    <Empty icon={DoorClosed} title="This table cannot be opened just now">
      <p>{refusal.message} This page keeps trying.</p>
    </Empty>
  );
}

export function TablePage({ id, tv }: { id: string; tv: boolean }) {
  const connection = useMemo(() => untracked(() => new TableConnection(id, tv)), []);
  useLayoutEffect(() => () => connection.close(), []);

  const { feed } = connection;
  const snapshot = feed?.snapshot.value;
  const game = snapshot?.table.game ?? knownTable(id)?.game;
  const client = useAsync(game ? () => loadGame(game) : null, [game]);
  useGameLook(game, tv);
  usePrintingFor(feed);
  useLayoutEffect(() => {
    // Where the browser remembers nothing, the address has to, or a reload would lose the seat.
    if (feed && !device.persistent.value)
      rewriteAddress(tableHref(id, tv ? "watch" : "seat", feed.token));
  }, [feed?.token, device.persistent.value]);

  if (!feed || connection.ended.value?.status === 404) return <NoAccess connection={connection} />;
  if (!snapshot || !client.data)
    return (
      <Page title={knownTable(id)?.title || "Game Night"}>
        <Connecting gameFailed={!!client.error} refusal={feed.lastError.value} />
      </Page>
    );
  const session = createSession(connection, feed, snapshot);
  return (
    <SessionContext.Provider value={session}>
      <TableContext.Provider value={session.table}>
        <ClientContext.Provider value={client.data}>
          <Frame client={client.data} />
        </ClientContext.Provider>
      </TableContext.Provider>
    </SessionContext.Provider>
  );
}

/** For unit tests: a wrapper that seats a hook at a connection's table. */

import type { ComponentChildren } from "preact";
import type { Feed } from "../net/feed";
import type { Snapshot } from "../types.gen";
import type { TableConnection } from "./connection";
import { TableContext } from "./context";
import { createSession, SessionContext } from "./session";

export function atTable(connection: TableConnection) {
  return function AtTable({ children }: { children?: ComponentChildren }) {
    const feed = connection.feed as Feed;
    const session = createSession(connection, feed, feed.snapshot.value as Snapshot);
    return (
      <SessionContext.Provider value={session}>
        <TableContext.Provider value={session.table}>{children}</TableContext.Provider>
      </SessionContext.Provider>
    );
  };
}

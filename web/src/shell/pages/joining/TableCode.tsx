/** Showing a table's short code, in Invite and on a TV. */

import { tableHref } from "../../lib/routes";
import { api } from "../../net/api";
import { useAsync } from "../../net/queries";
import { isLoopback, linkBase, serverInfo } from "../../net/server";
import { usePolling } from "../../net/usePolling";
import { Notice } from "../../parts/panels";
import { useSession } from "../../session/session";
import type { ShownCode } from "../../types.gen";
import { Qr, TypedAddress } from "../sharing/LinkCard";

export const renewalMs = (shown: ShownCode) => shown.renew_after * 1000;

/** In two halves, which are easier to carry across a room. */
export function BigCode({ code }: { code: string }) {
  return (
    <b class="big-code" translate={false}>
      {code.slice(0, 3)} {code.slice(3)}
    </b>
  );
}

/** The code, which is kept alive for as long as it is on screen. */
function useTableCode() {
  const { feed, table, snapshot } = useSession();
  useAsync(serverInfo, []); // The address beside the code comes from it.
  return usePolling(
    () => api<ShownCode>(`tables/${table.id}/code`, { method: "POST", token: feed.token }),
    renewalMs,
    // After a break in the connection it may have run out.
    [snapshot.table.invite_generation, feed.token, table.online],
  );
}

export function InviteCode() {
  const { data, error } = useTableCode();
  const base = linkBase.value;
  if (!data && error) return <Notice tone="bad">{error}</Notice>;
  if (!base) return null;
  return (
    <p class="invite-code">
      <span>
        Or go to <TypedAddress url={base} /> and type
      </span>
      <BigCode code={data?.code ?? "······"} />
    </p>
  );
}

/** A strip of its own above the game, so that it covers nothing. */
export function TvCodeStrip() {
  const { table } = useSession();
  const { data } = useTableCode();
  const base = linkBase.value;
  if (!data || !base) return null;
  return (
    <section class="tv-code" aria-label="How to join">
      {isLoopback(base) ? (
        <p>Only this computer can reach the table so far. That is changed in Invite.</p>
      ) : (
        <>
          <Qr text={base + tableHref(table.id, "code", data.code)} />
          <p>
            To join, scan this or go to <TypedAddress url={base} />
          </p>
        </>
      )}
      <BigCode code={data.code} />
    </section>
  );
}

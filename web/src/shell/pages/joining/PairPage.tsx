/** A TV shows a code until someone at a table types it. */

import { useMemo } from "preact/hooks";
import { useAwake } from "../../device/awake";
import { tab } from "../../device/store";
import { rememberTable } from "../../device/tables";
import { navigate, tableHref } from "../../lib/routes";
import { api } from "../../net/api";
import { freshId } from "../../net/ids";
import { usePolling } from "../../net/usePolling";
import { Page, useGameLook } from "../../parts/Page";
import { Notice, Spinner } from "../../parts/panels";
import type { PairedTv, ShownCode } from "../../types.gen";
import { BigCode, renewalMs } from "./TableCode";

const KEY = "pairing";
const POLL_MS = 1500;

/** It is stored, so that a reload keeps the code that someone may be typing. */
function pairingId(): string {
  const id = tab.read(KEY, "") || freshId();
  tab.write(KEY, id);
  return id;
}

async function enterIfPaired(id: string): Promise<void> {
  const { table, token } = await api<PairedTv>("tvs/status", { body: { id } });
  if (!table || !token) return;
  rememberTable(table, { watching: token });
  navigate(tableHref(table, "tv"), { replace: true });
  tab.write(KEY, undefined);
}

export default function PairPage() {
  const id = useMemo(pairingId, []);
  const code = usePolling(() => api<ShownCode>("tvs/code", { body: { id } }), renewalMs, []);
  const status = usePolling(
    () => enterIfPaired(id),
    () => POLL_MS,
    [],
  );
  const error = code.error ?? status.error;
  useGameLook(undefined, true);
  useAwake(true);
  return (
    <Page title="Use this screen as a TV">
      <div class="pair-page">
        <p>
          At your table, open <b>Invite</b>, choose <b>TV</b>, and type
        </p>
        {code.data ? <BigCode code={code.data.code} /> : <Spinner />}
        <small>This screen will show only what everyone at the table may know.</small>
        {error && <Notice tone="warn">{error} This page keeps trying.</Notice>}
      </div>
    </Page>
  );
}

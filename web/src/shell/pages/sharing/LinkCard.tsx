/** Links to hand to another device, with their QR codes. */

import { Copy, Share2 } from "lucide-preact";
import { QrTextBounds } from "../../constants.gen";
import { copyText } from "../../device/files";
import { toast } from "../../lib/toasts";
import { api } from "../../net/api";
import type { Feed } from "../../net/feed";
import { useAsync } from "../../net/queries";
import { linkBase, serverInfo } from "../../net/server";
import { Button } from "../../parts/buttons";
import { TextField } from "../../parts/forms/fields";
import { Notice, Spinner } from "../../parts/panels";
import type { Link, NewLink, QrCode } from "../../types.gen";

const QUIET_BORDER = 3;

export function mintLink(feed: Feed, body: NewLink): Promise<Link> {
  return api(`tables/${feed.table}/links`, { token: feed.token, body });
}

export function Qr({ text }: { text: string }) {
  const { data } = useAsync((signal) => api<QrCode>("qr", { body: { text }, signal }), [text]);
  if (!data) return <span class="qr" />;
  const squares = data.rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = data.rows.length + 2 * QUIET_BORDER;
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_BORDER} ${-QUIET_BORDER} ${side} ${side}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** A browser tries plain http by itself for a bare address, but not always for a name. */
export function TypedAddress({ url }: { url: string }) {
  return <b class="typed-address">{url.replace(/^https:\/\/|^http:\/\/(?=\d)|\/$/g, "")}</b>;
}

export function LinkCard({ label, hash }: { label: string; hash: string }) {
  const { error } = useAsync(serverInfo, []);
  const base = linkBase.value;
  if (!base) return error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  const url = base + hash;
  const copy = async () =>
    (await copyText(url))
      ? toast("The link is copied.", "good")
      : toast("This browser would not copy it. Select the link and copy it yourself.", "bad");
  return (
    <div class="link-card">
      {url.length <= QrTextBounds.text.maxLength ? (
        <Qr text={url} />
      ) : (
        <Notice>This is too much for a QR code, so send the link.</Notice>
      )}
      <div class="stack">
        <TextField
          label={label}
          value={url}
          onValue={() => {}}
          readOnly
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button kind="primary" icon={Copy} onClick={copy}>
          Copy the link
        </Button>
        {"share" in navigator && (
          <Button icon={Share2} onClick={() => navigator.share({ url }).catch(() => {})}>
            Share
          </Button>
        )}
      </div>
    </div>
  );
}

/** The story so far, and the greeting that reminds a returning group of it. */

import { Download, Printer, ScrollText } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { device, useStore } from "../../../device/store";
import { api } from "../../../net/api";
import type { Feed } from "../../../net/feed";
import { useAsync } from "../../../net/queries";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { Empty, Notice, Spinner } from "../../../parts/panels";
import { printOnly } from "../../../pictures/print";
import { useEntries } from "../../../session/context";
import { download } from "../../../session/download";
import { useSession } from "../../../session/session";
import type { Chronicle, Evening } from "../../../types.gen";

const A_BREAK_SECONDS = 4 * 3600;

const read = (feed: Feed) => api<Chronicle>(feed.path("chronicle.json"), { token: feed.token });
const isLongAgo = (unixSeconds: number) => Date.now() / 1000 - unixSeconds > A_BREAK_SECONDS;

function Story({ evenings }: { evenings: Evening[] }) {
  return (
    <div class="chronicle">
      {evenings.map(({ title, started, scenes }, index) => (
        <section key={index}>
          <p class="eyebrow">
            {new Date(started * 1000).toLocaleDateString("en", { dateStyle: "full" })}
          </p>
          <h3>{title}</h3>
          {scenes.map((scene, index) => (
            <div key={index} class="chronicle-scene">
              {scene.title && <h4>{scene.title}</h4>}
              {scene.beats.map((beat, index) => (
                <p key={index}>{beat}</p>
              ))}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}

export function ChroniclePanel({ onClose }: { onClose: () => void }) {
  const { feed, table } = useSession();
  const latest = table.lines.findLast((line) => line.story || line.kind === "undo")?.revision;
  const { data, error } = useAsync(() => read(feed), [feed, latest]);
  const story = !!data?.evenings.length && <Story evenings={data.evenings} />;
  const footer = story && (
    <>
      <Button icon={Printer} onClick={() => printOnly([<h1 key="title">{table.title}</h1>, story])}>
        Print
      </Button>
      <Button icon={Download} onClick={() => download(feed, "chronicle", "-chronicle.md")}>
        Download
      </Button>
    </>
  );
  return (
    <Dialog title="Chronicle" footer={footer} wide onClose={onClose}>
      {error && <Notice tone="bad">{error}</Notice>}
      {!data && !error && <Spinner />}
      {data &&
        (story || (
          <Empty icon={ScrollText} title="The story has not begun">
            Play on, and its turning points will be written here.
          </Empty>
        ))}
    </Dialog>
  );
}

export function LastTime() {
  const { feed, table, connection } = useSession();
  const [greeted, setGreeted] = useStore(device, `table:${table.id}:greeted`, 0);
  // The first one back makes the log fresh again, so also ask when this device last played.
  const returning = useMemo(
    () => isLongAgo(Math.min(connection.playedBefore, table.lines.at(-1)?.at ?? Infinity)),
    [],
  );
  const { data } = useAsync(returning ? () => read(feed) : null, [table.me]);
  const evening = data?.evenings.findLast((each) => isLongAgo(each.ended) && each.scenes.length);
  const onClose = () => evening && setGreeted(evening.ended);
  // Nobody is there to close it on a TV.
  useEntries((lines) => connection.tv && lines.some((line) => line.kind !== "say") && onClose());
  if (!evening || evening.ended <= greeted) return null;
  const footer = (
    <Button kind="primary" onClick={onClose}>
      Play on
    </Button>
  );
  return (
    <Dialog title="Last time…" footer={footer} onClose={onClose}>
      <Story evenings={[evening]} />
    </Dialog>
  );
}

/** The GM's tools for an adventure as a whole. */

import { ClipboardPaste, Download, FilePen, Printer } from "lucide-preact";
import { useContext, useState } from "preact/hooks";
import { toast } from "../../lib/toasts";
import { messageOf } from "../../net/api";
import { Button } from "../../parts/buttons";
import { ClientContext } from "../../session/context";
import { download } from "../../session/download";
import { useSession } from "../../session/session";
import { usePrepares } from "./GmOnly";
import { fetchMarkdown, PICTURE_LINE } from "./markdown";

export default function Tools({ heading }: { heading?: string }) {
  const { table, feed } = useSession();
  const unprinted = useContext(ClientContext)?.unprinted;
  const [busy, setBusy] = useState(false);
  if (!usePrepares()) return null;

  const withMarkdown = (use: (markdown: string) => Promise<void>) => async () => {
    setBusy(true);
    try {
      await use(await fetchMarkdown(feed));
    } catch (error) {
      toast(messageOf(error), "bad");
    } finally {
      setBusy(false);
    }
  };
  const save = withMarkdown((markdown) => {
    const ending = PICTURE_LINE.test(markdown) ? ".zip" : ".md";
    return download(feed, `adventure${ending}`, ending);
  });
  const print = withMarkdown(async (markdown) => {
    const { printBooklet } = await import("./booklet/Booklet");
    await printBooklet(markdown, table.game, unprinted);
  });

  const buttons = (
    <div class="row tight">
      <Button size="small" icon={ClipboardPaste} onClick={() => table.open("paste")}>
        Paste your notes
      </Button>
      <Button size="small" icon={FilePen} onClick={() => table.open("edit")}>
        Edit as text
      </Button>
      <Button size="small" icon={Download} disabled={busy} onClick={save}>
        Download
      </Button>
      <Button size="small" icon={Printer} disabled={busy} onClick={print}>
        Print a booklet
      </Button>
    </div>
  );
  if (!heading) return buttons;
  return (
    <section class="stack tight">
      <h3 class="eyebrow">{heading}</h3>
      {buttons}
    </section>
  );
}

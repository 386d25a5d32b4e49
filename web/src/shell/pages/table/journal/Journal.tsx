/** One place for the story so far, open threads, handouts, and a search of them all. */

import { Download, Images, Printer, ScrollText, Spool } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync } from "../../../net/queries";
import { Button } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { TextField } from "../../../parts/forms/fields";
import { Empty, Notice, Spinner, Tabs } from "../../../parts/panels";
import { printOnly } from "../../../pictures/print";
import { download } from "../../../session/download";
import { useStored } from "../../../session/drafts";
import { useSession } from "../../../session/session";
import type { Chronicle } from "../../../types.gen";
import { Found } from "./Found";
import { Handouts } from "./Handouts";
import { OpenThreads, readChronicle, Story } from "./Story";
import { AddForm, EditableLine, NewRecap, Thread } from "./writing";

const TABS = [
  { id: "story", label: "Story", icon: ScrollText },
  { id: "threads", label: "Threads", icon: Spool },
  { id: "handouts", label: "Handouts", icon: Images },
] as const;
type TabId = (typeof TABS)[number]["id"];
/** The kinds of line, besides the story's own, after which the journal reads differently. */
const CHANGING_KINDS = ["undo", "redo", "show"];

function StoryTab({ journal: { evenings, threads } }: { journal: Chronicle }) {
  const { table, feed } = useSession();
  const print = () =>
    printOnly(
      <>
        <h1>{table.title}</h1>
        <Story evenings={evenings} />
        <OpenThreads threads={threads} />
      </>,
    );
  return (
    <div class="stack">
      {evenings.length ? (
        <>
          <Story
            evenings={[...evenings].reverse()}
            Line={EditableLine}
            noRecap={(evening) => table.isHost && <NewRecap evening={evening} />}
          />
          <div class="row tight">
            <Button size="small" icon={Printer} onClick={print}>
              Print
            </Button>
            <Button
              size="small"
              icon={Download}
              onClick={() => download(feed, "chronicle", "-chronicle.md")}
            >
              Download
            </Button>
          </div>
        </>
      ) : (
        <Empty icon={ScrollText} title="The story has not begun">
          Its turning points will be written here, with the lines that you add or star in the log.
        </Empty>
      )}
    </div>
  );
}

function ThreadsTab({ journal: { threads } }: { journal: Chronicle }) {
  const { table } = useSession();
  const openFirst = [...threads].sort((a, b) => Number(a.done) - Number(b.done));
  return (
    <div class="stack">
      {openFirst.map((thread) => (
        <Thread key={thread.id} line={thread} />
      ))}
      {!threads.length && (
        <Empty icon={Spool} title="No loose ends">
          {table.isHost
            ? "Keep the questions that are still open. Each is yours alone until you show it."
            : "Questions that the story has left open will be listed here."}
        </Empty>
      )}
    </div>
  );
}

export default function Journal({ onClose }: { onClose: () => void }) {
  const { feed, table, snapshot } = useSession();
  const [tab, setTab] = useStored<TabId>("journal-tab", "story");
  const [query, setQuery] = useState("");
  const latest = table.lines.findLast(
    (line) => line.story || CHANGING_KINDS.includes(line.kind ?? ""),
  );
  const { data, error } = useAsync(
    () => readChronicle(feed),
    [feed, table.isHost, latest?.revision, snapshot.table.journal_revision],
  );
  return (
    <Dialog title="Journal" class="journal" wide onClose={onClose}>
      <TextField
        label="Search the story, notes and handouts"
        hideLabel
        type="search"
        placeholder="Search the story, notes and handouts"
        value={query}
        onValue={setQuery}
      />
      {query.trim() ? (
        <Found query={query.trim()} />
      ) : (
        <Tabs label="Parts of the journal" tabs={TABS} value={tab} onChange={setTab}>
          <div class="stack">
            {/* These need no answer from the server, so they are there offline too. */}
            {tab === "story" && !table.spectator && !table.standIn && <AddForm kind="line" />}
            {tab === "threads" && table.isHost && <AddForm kind="thread" />}
            {error && <Notice tone="bad">{error}</Notice>}
            {!data && !error && <Spinner />}
            {data && tab === "story" && <StoryTab journal={data} />}
            {data && tab === "threads" && <ThreadsTab journal={data} />}
            {data && tab === "handouts" && <Handouts handouts={data.handouts} />}
          </div>
        </Tabs>
      )}
    </Dialog>
  );
}

/** The story, evening by evening. It needs no table, so it can be printed. */

import type { ComponentChildren, ComponentType } from "preact";
import { api } from "../../../net/api";
import type { Feed } from "../../../net/feed";
import { Markdown } from "../../../parts/text/Markdown";
import type { Chronicle, Evening, JournalLine } from "../../../types.gen";
import "./journal.css";

export const readChronicle = (feed: Feed) =>
  api<Chronicle>(feed.path("chronicle.json"), { token: feed.token });

export function Words({ line }: { line: JournalLine }) {
  if (!line.markdown) return <p>{line.text}</p>;
  return (
    <div class={line.by ? "journal-words is-written" : "journal-words"}>
      <Markdown text={line.text} />
      {line.by && <small>{line.by}</small>}
    </div>
  );
}

type Props = {
  evenings: Evening[];
  Line?: ComponentType<{ line: JournalLine }>;
  /** Drawn where an evening has no recap. */
  noRecap?: (evening: Evening) => ComponentChildren;
};

/** In the reader's time zone, which may not be the server's. */
const dayOf = ({ started }: Evening) =>
  new Date(started * 1000).toLocaleDateString("en", { dateStyle: "full" });

export function Story({ evenings, Line = Words, noRecap }: Props) {
  return (
    <div class="chronicle">
      {evenings.map((evening) => (
        <section key={evening.id}>
          {evening.named && <p class="eyebrow">{dayOf(evening)}</p>}
          <h3>{evening.named ? evening.title : dayOf(evening)}</h3>
          {evening.recap ? (
            <div class="journal-recap">
              <Line line={evening.recap} />
            </div>
          ) : (
            noRecap?.(evening)
          )}
          {evening.scenes.map((scene, index) => (
            <div key={index} class="chronicle-scene">
              {scene.title && <h4>{scene.title}</h4>}
              {scene.beats.map((beat, index) => (
                <Line key={beat.id || index} line={beat} />
              ))}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}

/** Only those that everyone may know, since this is read aloud, printed and put on the TV. */
export function OpenThreads({ threads }: { threads: JournalLine[] }) {
  const open = threads.filter((thread) => !thread.done && !thread.secret);
  if (!open.length) return null;
  return (
    <section class="journal-threads">
      <h3>Open threads</h3>
      {open.map((thread) => (
        <Words key={thread.id} line={thread} />
      ))}
    </section>
  );
}

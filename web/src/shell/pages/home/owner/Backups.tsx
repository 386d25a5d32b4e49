import { counted, dayAndTime } from "../../../lib/words";
import { api } from "../../../net/api";
import { useAsync } from "../../../net/queries";
import { Notice, Spinner } from "../../../parts/panels";
import type { BackupList } from "../../../types.gen";

export function Backups() {
  const { data, error } = useAsync((signal) => api<BackupList>("owner/backups", { signal }), []);
  if (!data) return error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  const deleted = data.backups.flatMap((backup) => backup.deleted);
  const titles = new Map(deleted.toReversed().map(({ table, title }) => [table, title]));
  return (
    <div class="stack">
      <p>
        The server backs up by itself, into <code>{data.folder}</code>. Copy that folder to another
        disk now and then.
      </p>
      {!data.backups.length && <p class="muted">There are none yet.</p>}
      <ul class="owner-list plain-list">
        {data.backups.map(({ file, made, occasion, tables }) => (
          <li key={file}>
            <span class="grow">
              <b>{dayAndTime(made)}</b>
              <small>
                {tables ? counted(tables, "table") : "Nothing that can be read"} · {occasion}
              </small>
            </span>
          </li>
        ))}
      </ul>
      {titles.size > 0 && (
        <>
          <h3 class="eyebrow">Deleted tables, and the command that brings each back</h3>
          <ul class="owner-list plain-list">
            {[...titles].map(([table, title]) => (
              <li key={table}>
                <span class="grow">
                  <b>{title || table}</b>
                  <code>gamenight restore --table {table}</code>
                </span>
              </li>
            ))}
          </ul>
          <small>
            If the server was started with <code>--db</code>, add the same.
          </small>
        </>
      )}
    </div>
  );
}

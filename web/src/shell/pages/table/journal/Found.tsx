/** What a search finds. */

import { SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../../net/api";
import { useAsync } from "../../../net/queries";
import { Button } from "../../../parts/buttons";
import { Empty, Notice, Spinner } from "../../../parts/panels";
import { Secret } from "../../../parts/Secret";
import { Markdown } from "../../../parts/text/Markdown";
import { Picture } from "../../../pictures/Picture";
import { useDiscreet } from "../../../session/following";
import { useSession } from "../../../session/session";
import type { SearchHit, SearchResults } from "../../../types.gen";

const TYPING_PAUSE_MS = 200;

function Hit({ hit }: { hit: SearchHit }) {
  const [whole, setWhole] = useState(false);
  const covered = useDiscreet() && hit.secret;
  const isCut = hit.excerpt.startsWith("… ") || hit.excerpt.endsWith(" …");
  // A finger that holds a cover open cannot also tap what is under it.
  const isWhole = whole || covered || !isCut;
  const content = (
    <>
      <Picture picture={hit.picture} alt="" />
      {hit.title && <b>{hit.title}</b>}
      <Markdown text={isWhole ? hit.text : hit.excerpt} />
      {!isWhole && (
        <Button size="small" kind="quiet" onClick={() => setWhole(true)}>
          Read it all
        </Button>
      )}
    </>
  );
  return (
    <li class="journal-hit">
      <p class="eyebrow">
        {hit.place}
        {hit.secret && !covered && " · secret"}
      </p>
      {covered ? <Secret label="A secret">{content}</Secret> : content}
    </li>
  );
}

export function Found({ query }: { query: string }) {
  const { feed } = useSession();
  const path = feed.path("search", { q: encodeURIComponent(query) });
  const { data, error } = useAsync(
    (signal) => api<SearchResults>(path, { token: feed.token, signal }),
    [path],
    TYPING_PAUSE_MS,
  );
  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!data) return <Spinner />;
  if (!data.hits.length)
    return <Empty icon={SearchX} title="Nothing that you know has those words" />;
  return (
    <>
      <ul class="plain-list" aria-label="Found">
        {data.hits.map((hit, index) => (
          <Hit key={`${index} ${hit.excerpt}`} hit={hit} />
        ))}
      </ul>
      {data.more && <small>There are more. Add a word to narrow them down.</small>}
    </>
  );
}

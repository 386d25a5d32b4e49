import { fetchFile } from "../../net/api";
import type { Feed } from "../../net/feed";

/** All that the table has prepared. */
export async function fetchMarkdown(feed: Feed, signal?: AbortSignal): Promise<string> {
  return (await fetchFile(feed.path("adventure.md"), { token: feed.token, signal })).text();
}

/** A line of that Markdown which shows a picture. Its group is the picture's id. */
export const PICTURE_LINE = /^ *!\[\]\(pictures\/([\w-]+)\.webp\)$/m;

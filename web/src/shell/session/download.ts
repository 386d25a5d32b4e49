import { saveFile } from "../device/files";
import { toast } from "../lib/toasts";
import { fetchFile, messageOf } from "../net/api";
import type { Feed } from "../net/feed";

/** Saves one of the table's documents, named by the table's title and `suffix`. */
export async function download(
  feed: Feed,
  path: string,
  suffix: string,
  query?: Record<string, string>,
): Promise<void> {
  try {
    const file = await fetchFile(feed.path(path, query), { token: feed.token });
    const title = feed.snapshot.value?.table.title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "");
    saveFile(`${title || "table"}${suffix}`, file, file.type);
  } catch (error) {
    toast(messageOf(error), "bad");
  }
}

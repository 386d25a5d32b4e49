/** Fetched pictures. Each seat's feed has its own, so a shared device never mixes two seats'. */

import { fetchFile } from "../net/api";
import { untilAnswered } from "./retry";

export type PictureSize = "small" | "large";

/** `url` is set once the picture has come. `arrival` also settles if it is refused. */
type Cached = { url?: string; arrival: Promise<void> };

type Source = { token: string; path(rest: string, query: Record<string, string>): string };

export class PictureCache {
  private held = new Map<string, Cached>();
  private closing = new AbortController();

  constructor(private feed: Source) {}

  peek(picture: string, size: PictureSize): string | undefined {
    return this.held.get(`${picture}/${size}`)?.url;
  }

  load(picture: string, size: PictureSize): Promise<void> {
    const key = `${picture}/${size}`;
    const known = this.held.get(key);
    if (known) return known.arrival;
    const { signal } = this.closing;
    const path = this.feed.path(`pictures/${picture}`, { size });
    const fetch = () => fetchFile(path, { token: this.feed.token, signal });
    const cached: Cached = {
      arrival: untilAnswered(fetch, signal).then(
        (file) => {
          cached.url = URL.createObjectURL(file);
        },
        // What is secret now may be shown later.
        () => void this.held.delete(key),
      ),
    };
    this.held.set(key, cached);
    return cached.arrival;
  }

  close(): void {
    this.closing.abort();
    for (const { url } of this.held.values()) if (url) URL.revokeObjectURL(url);
  }
}

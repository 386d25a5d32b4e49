/**
 * Keeps this device's seats and collections in step with the server's copy, which a cookie names.
 * Safari wipes a site's script storage after a week without a visit, and spares such cookies.
 */

import { effect, signal } from "@preact/signals";
import { device } from "../../device/store";
import type { ItemChange, SyncAnswer } from "../../types.gen";
import { ApiError, api, messageOf } from "../api";
import { type Item, playerName, type Source, tokens } from "./items";

const SEND_AFTER_MS = 500;
const ANSWER_WITHIN_MS = 20_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;
/** One to get the cookie, one to learn what the server lacks, and one to send that. */
const MAX_ROUNDS = 3;
const TOO_LARGE = 413;
const NO_COOKIE = "This browser refuses the server's cookie.";
const TOO_MUCH = "This device has saved more than the server takes at once.";

/** How an item stood when the server last had it. Without a `hash` it was deleted. */
type Synced = { stamp: number; hash?: number };

/** FNV-1a. It only has to show that an item has changed. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

const hashIfAny = (text: string | null | undefined) => (text == null ? undefined : hashOf(text));

export class CopySync {
  /** Whether the first try has ended, so that what is missing now is not merely unrestored. */
  readonly settled = signal(false);
  /** Why something on this device has no copy, if that is so. */
  readonly problem = signal<string>();
  /** Takes the place of the stored record once storage has failed. */
  private unstored?: Record<string, Synced>;
  /** By key: the hash of a value that the server would not keep, and why, if it said. */
  private refused = new Map<string, { hash?: number; problem?: string }>();
  private running = false;
  private pullWanted = false;
  private timer = 0;
  private pause = FIRST_PAUSE_MS;

  constructor(private sources: Source[]) {}

  /** Syncs now, after each change, and when the page comes back. Returns the way to stop. */
  start(): () => void {
    const stopWatching = effect(() => {
      for (const source of this.sources) source.read();
      this.timer ||= setTimeout(() => this.sync(), SEND_AFTER_MS);
    });
    const onVisibility = () => this.sync({ pull: !document.hidden });
    document.addEventListener("visibilitychange", onVisibility);
    this.sync({ pull: true });
    return () => {
      stopWatching();
      clearTimeout(this.timer);
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }

  /** Sends what has changed here. With `pull` it asks for others' changes even if nothing has. */
  private async sync({ pull = false } = {}): Promise<void> {
    clearTimeout(this.timer);
    this.timer = 0;
    this.pullWanted ||= pull;
    if (pull) this.refused.clear();
    if (this.running) return;
    this.running = true;
    try {
      for (let round = 1; this.pullWanted || this.changes().length; round++) {
        if (round > MAX_ROUNDS) {
          this.timer ||= setTimeout(() => this.sync(), SEND_AFTER_MS);
          break;
        }
        await this.exchange(round);
      }
      this.pause = FIRST_PAUSE_MS;
      this.problem.value = this.standingProblem();
    } catch (error) {
      const offline = error instanceof ApiError && error.isTransient;
      if (!offline) this.problem.value = messageOf(error);
      this.timer ||= setTimeout(() => this.sync({ pull: true }), this.pause);
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE_MS);
    } finally {
      this.running = false;
      this.settled.value = true;
    }
  }

  private async exchange(round: number): Promise<void> {
    this.pullWanted = false;
    const before = this.items();
    const changes = this.changes();
    const answer = await this.post(changes);
    if (answer?.has_cookie) this.apply(answer, changes, before);
    else if (!answer) {
      this.refuse(changes.filter(isValue), TOO_MUCH);
      this.pullWanted = true;
    } else if (round > 1) {
      const held = [...before].map(([key, item]) => ({ key, ...item }));
      this.refuse([...changes, ...held], NO_COOKIE);
    } else {
      // The answer brought a new cookie, whose copy has none of this device's items yet.
      this.pullWanted = before.size > 0;
    }
  }

  /** Null if the values in it made the request too large. */
  private async post(changes: ItemChange[]): Promise<SyncAnswer | null> {
    const stamps = Object.entries(this.synced()).map(([key, { stamp }]) => [key, stamp]);
    const body = { seen: Object.fromEntries(stamps), changes };
    try {
      return await api("device", { body, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    } catch (error) {
      const tooLarge = error instanceof ApiError && error.status === TOO_LARGE;
      if (tooLarge && changes.some(isValue)) return null;
      throw error;
    }
  }

  private apply(answer: SyncAnswer, sent: ItemChange[], before: Map<string, Item>): void {
    const synced = this.synced();
    const now = this.items();
    const kept = sent.filter(({ key }) => answer.stamps[key]);
    for (const { key, value } of kept)
      synced[key] = { stamp: answer.stamps[key], hash: hashIfAny(value) };
    this.refuse(
      sent.filter((each) => !kept.includes(each)),
      answer.problem ?? undefined,
    );
    // A first seat earns a copy of what was refused for want of one.
    if (kept.some((each) => each.value && !isValue(each)) && !answer.problem)
      for (const [key, { problem }] of this.refused)
        if (problem !== TOO_MUCH) this.refused.delete(key);
    for (const key of answer.wanted) {
      // No item has this hash, so the next round sends it, or its deletion, again.
      if (synced[key]) synced[key] = { ...synced[key], hash: 0 };
    }
    for (const { key, stamp, value } of answer.newer) {
      const source = this.sourceOf(key);
      // What was changed here while the request was under way is newer still.
      if (!source || now.get(key)?.value !== before.get(key)?.value) continue;
      source.write(key.slice(source.prefix.length), value);
      synced[key] = { stamp, hash: hashIfAny(value) };
      this.refused.delete(key);
    }
    // A deletion that the server has needs no record here.
    this.store(Object.entries(synced).filter(([, { hash }]) => hash !== undefined));
  }

  private refuse(changes: ItemChange[], problem: string | undefined): void {
    for (const { key, value } of changes)
      this.refused.set(key, { hash: hashIfAny(value), problem });
  }

  /** A name alone is no loss worth a warning, and nor is what has since been deleted. */
  private standingProblem(): string | undefined {
    const items = this.items();
    for (const [key, { hash, problem }] of this.refused)
      if (
        problem &&
        key !== playerName.prefix &&
        items.has(key) &&
        hash === hashIfAny(items.get(key)?.value)
      )
        return problem;
    return undefined;
  }

  private sourceOf(key: string): Source | undefined {
    return this.sources.find(({ prefix }) => key.startsWith(prefix));
  }

  private items(): Map<string, Item> {
    const items = new Map<string, Item>();
    for (const { prefix, read } of this.sources)
      for (const [id, item] of read() ?? []) items.set(prefix + id, item);
    return items;
  }

  private changes(): ItemChange[] {
    const items = this.items();
    const synced = this.synced();
    const changes: ItemChange[] = [];
    for (const key of new Set([...items.keys(), ...Object.keys(synced)])) {
      const item = items.get(key);
      const hash = hashIfAny(item?.value);
      const wasRefused = this.refused.has(key) && this.refused.get(key)?.hash === hash;
      if (hash !== synced[key]?.hash && !wasRefused) changes.push({ key, ...item });
    }
    return changes;
  }

  /** The record of what the server has, without the items of any source that was lost whole. */
  private synced(): Record<string, Synced> {
    const record = this.unstored ?? device.read<Record<string, Synced>>("synced", {});
    const present = this.sources.filter((source) => source.read());
    const isPresent = (key: string) => present.some(({ prefix }) => key.startsWith(prefix));
    return Object.fromEntries(Object.entries(record).filter(([key]) => isPresent(key)));
  }

  private store(entries: [string, Synced][]): void {
    // A record that outlasted an item which storage had no room for would read as its deletion.
    if (device.persistent.value) device.write("synced", Object.fromEntries(entries));
    else this.unstored = Object.fromEntries(entries);
  }
}

function isValue({ key, value }: ItemChange): boolean {
  return !!value && !key.startsWith(tokens.prefix);
}

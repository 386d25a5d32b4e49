/** One seat's live connection: its latest snapshot and its log. It reconnects by itself. */

import { effect, signal } from "@preact/signals";
import { PictureCache } from "../pictures/cache";
import type { Hello, LogEntry, LogPage, ReachView, Snapshot, TimerView } from "../types.gen";
import { ApiError, api, apiUrl } from "./api";
import { hearReach } from "./server";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 6000;
const OFFLINE_ANSWER_MS = 1000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
const VIEW_WITHIN_MS = 2000;
const LINES_KEPT = 200;
const FINAL_STATUSES = [401, 403, 404];
const utf8 = new TextDecoder();

/** When each timer runs out, by `performance.now()`, which setting the device's clock does not move. */
export const deadlines = new WeakMap<TimerView, number>();

type Message =
  | Snapshot
  | { online: string[] }
  | { reach: ReachView }
  | { error: string; status: number }
  | { pong: 1 };

type FeedOptions = {
  table: string;
  token: string;
  /** The seat that the host acts for. */
  as?: string;
  /** Called after each snapshot, and when the feed ends. */
  onUpdate(): void;
  /** Hears lines as they happen, never the backlog. */
  onEntries(lines: LogEntry[]): void;
};

export class Feed {
  readonly table: string;
  readonly pictures: PictureCache = new PictureCache(this);
  readonly token: string;
  readonly as?: string;
  readonly snapshot = signal<Snapshot>();
  readonly lines = signal<LogEntry[]>([]);
  /** Whether the log may go back further than `lines`. */
  readonly hasEarlier = signal(false);
  readonly online = signal(false);
  /** Why this link will never work again. */
  readonly ended = signal<ApiError>();
  /** Why the server turned the last attempt away, though a later one may work. */
  readonly lastError = signal<ApiError>();

  private socket?: WebSocket;
  private failures = 0;
  private timer = 0;
  private closed = false;
  private pagedBack = false;
  /** The revision up to which the log was last asked for again. */
  private reloadingTo = 0;

  constructor(private options: FeedOptions) {
    this.table = options.table;
    this.token = options.token;
    this.as = options.as;
    this.connect();
  }

  get isHost(): boolean {
    const snapshot = this.snapshot.value;
    return !!snapshot?.table.seats.some((seat) => seat.host && seat.id === snapshot.me);
  }

  path(rest: string, query: Record<string, number | string> = {}): string {
    const pairs = Object.entries({ ...query, ...(this.as && { as: this.as }) });
    const search = pairs.map(([name, value]) => `${name}=${value}`).join("&");
    return `tables/${this.table}/${rest}${search && `?${search}`}`;
  }

  /** A socket can die in silence while a phone sleeps, so ask it for a sign of life. */
  wake(): void {
    if (this.closed || this.ended.value) return;
    if (!this.socket) this.connect();
    else if (this.online.value) {
      this.socket.send('{"ping":1}');
      // A server on this very machine still answers when the network is gone.
      this.schedule(
        () => this.retryLater(),
        navigator.onLine ? ANSWER_WITHIN_MS : OFFLINE_ANSWER_MS,
      );
    }
  }

  close(): void {
    this.closed = true;
    this.pictures.close();
    this.disconnect();
  }

  /** Resolves when the view includes `revision`, or soon anyway. */
  async waitForRevision(revision: number): Promise<void> {
    if (!this.online.value) this.wake();
    let timer = 0;
    let stopWatching = () => {};
    const arrived = await new Promise<boolean>((resolve) => {
      timer = setTimeout(resolve, VIEW_WITHIN_MS, false);
      stopWatching = effect(() => {
        if (this.ended.value || (this.snapshot.value?.revision ?? -1) >= revision) resolve(true);
      });
    });
    clearTimeout(timer);
    stopWatching();
    if (!arrived) this.wake();
  }

  async loadEarlier(): Promise<void> {
    const before = this.lines.value[0]?.revision ?? (this.snapshot.value?.revision ?? 0) + 1;
    const page = await api<LogPage>(this.path("log", { before }), { token: this.token });
    if ((this.lines.value[0]?.revision ?? before) !== before) return;
    this.lines.value = [...page.entries, ...this.lines.value];
    this.hasEarlier.value = page.more;
    this.pagedBack = true;
  }

  /** Sets the one next step, in place of any other. */
  private schedule(step: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, delay);
  }

  private connect(): void {
    const socket = new WebSocket(apiUrl(`tables/${this.table}/live`).replace(/^http/, "ws"));
    const hello: Hello = {
      token: this.token,
      as: this.as,
      presence: true,
      brief: true,
      reach: true,
    };
    let first = true;
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    this.schedule(() => this.retryLater(), 2 * ANSWER_WITHIN_MS);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onclose = () => this.retryLater();
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(typeof data === "string" ? data : utf8.decode(data));
      this.schedule(() => this.wake(), PING_EVERY_MS);
      if ("revision" in message) {
        // A view, offers or notes that have not changed are left out.
        this.receive({ ...this.snapshot.value, ...message }, first);
        first = false;
      } else if ("online" in message) this.notePresence(message.online);
      else if ("reach" in message) hearReach(message.reach);
      else if ("error" in message) this.refused(new ApiError(message.error, message.status));
    };
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private retryLater(): void {
    this.disconnect();
    this.online.value = false;
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** this.failures);
    this.failures += 1;
    // Spread out, so that a restarted server is not met by every device at once.
    this.schedule(() => this.connect(), pause * (0.5 + Math.random() / 2));
  }

  private refused(problem: ApiError): void {
    this.lastError.value = problem;
    if (!FINAL_STATUSES.includes(problem.status)) return;
    this.disconnect();
    this.ended.value = problem;
    this.online.value = false;
    this.options.onUpdate();
  }

  private notePresence(online: string[]): void {
    if (!this.snapshot.value) return;
    const { table } = this.snapshot.value;
    const seats = table.seats.map((seat) => ({ ...seat, online: online.includes(seat.id) }));
    this.snapshot.value = { ...this.snapshot.value, table: { ...table, seats } };
  }

  private receive(snapshot: Snapshot, first: boolean): void {
    const wasHost = this.isHost;
    const { timer } = snapshot.table;
    if (timer) deadlines.set(timer, performance.now() + timer.remaining * 1000);
    this.snapshot.value = snapshot;
    this.online.value = true;
    this.failures = 0;
    this.lastError.value = undefined;
    if (first) {
      this.lines.value = snapshot.entries;
      this.hasEarlier.value = (this.lines.value[0]?.revision ?? snapshot.revision) > 1;
      this.pagedBack = false;
    } else if (snapshot.entries.length) this.append(snapshot.entries);
    this.options.onUpdate();
    if (first) return;
    if (snapshot.entries.length) this.options.onEntries(snapshot.entries);
    // The host reads a different log.
    if (wasHost !== this.isHost) this.reconnect();
    else if (snapshot.log_changed) this.reloadLog(snapshot.revision);
  }

  private reconnect(): void {
    this.disconnect();
    this.connect();
  }

  /** Replaces the lines up to `revision`, since some were struck, withdrawn or put back. */
  private async reloadLog(revision: number): Promise<void> {
    const { socket } = this;
    this.reloadingTo = revision;
    const path = this.path("log", { before: revision + 1 });
    const page = await api<LogPage>(path, { token: this.token }).catch(() => null);
    if (socket !== this.socket || this.reloadingTo !== revision) return;
    if (!page) return this.reconnect();
    this.lines.value = [
      ...page.entries,
      ...this.lines.value.filter((line) => line.revision > revision),
    ];
    this.hasEarlier.value = page.more;
    this.pagedBack = false;
  }

  private append(entries: LogEntry[]): void {
    this.lines.value = [...this.lines.value, ...entries];
    const oldest = this.lines.value.at(-LINES_KEPT)?.revision ?? 0;
    if (!this.pagedBack && this.lines.value[0].revision < oldest) {
      this.lines.value = this.lines.value.filter((line) => line.revision >= oldest);
      this.hasEarlier.value = true;
    }
  }
}

/** This device at one table: a live feed for each of its seats, and the seat that is on screen. */

import { batch, computed, signal } from "@preact/signals";
import type { Draft } from "../contract";
import { device, tab } from "../device/store";
import { chooseSeat, chosenSeat, knownTable, rememberTable } from "../device/tables";
import { guardUntilSeen, isCountedTap } from "../device/taps/guard";
import { clearToasts } from "../lib/toasts";
import { ApiError } from "../net/api";
import { Feed } from "../net/feed";
import { isChat, Outbox } from "../net/outbox";
import type { LogEntry } from "../types.gen";
import { type Refusal, toastRefusal } from "./refusals";

const WAKING_EVENTS = ["online", "offline", "pageshow", "visibilitychange"];
/** Stands for a seat in `feeds` when this device only watches. */
const TV = "tv";

type SendOptions = {
  dice?: number[];
  /** Which of this device's seats sends it, if not the seat on screen. */
  seat?: string;
  draft?: Draft;
};

export class TableConnection {
  readonly outbox: Outbox;
  /** By seat. Every seat stays connected, so it shows as online and switching is instant. */
  readonly feeds = signal<ReadonlyMap<string, Feed>>(new Map());
  /** Why the last feed ended, if it has. */
  readonly ended = signal<ApiError>();
  /** By step: whether its dice pad was opened or closed on purpose. */
  readonly pads = signal<Record<string, boolean>>({});
  /** When this device last saw play here, before now. */
  readonly playedBefore: number;
  /** When this device last sent a command. */
  lastSent = 0;

  private chosenSeat = signal("");
  /** The feed of the seat that the host acts for. */
  private standIn = signal<Feed>();
  /** How many commands, other than chat, have a result that has not reached the screen. */
  private unseen = signal(0);
  private rekeying = false;
  private heldRefusals: Refusal[] = [];
  private entryListeners = new Set<(lines: LogEntry[]) => void>();
  private subscriptions: (() => void)[] = [];

  constructor(
    readonly id: string,
    readonly tv: boolean,
  ) {
    this.chosenSeat.value = chosenSeat(id);
    this.playedBefore = knownTable(id)?.played ?? Infinity;
    this.outbox = new Outbox(id, ({ seat, order, draft }, refusal) =>
      this.showRefusal({ seat: order.as ?? seat, reason: refusal.message, draft }),
    );
    this.subscriptions.push(device.subscribe("tables", () => this.syncFeeds()));
    this.actFor(tv ? undefined : tab.read(`table:${id}:as`, undefined));
    this.subscriptions.push(this.swapToastsWithSeat());
    for (const event of WAKING_EVENTS) addEventListener(event, this.wake);
  }

  /** The device's own seat behind the screen: the host's, while the host acts for another. */
  get ownSeat(): string {
    const chosen = this.chosenSeat.value;
    const [first = ""] = this.feeds.value.keys();
    return this.hasSeat(chosen) ? chosen : first;
  }

  /** The seat on screen, which may be one that the host acts for. */
  get shownSeat(): string {
    return this.feed?.as ?? this.ownSeat;
  }

  /** The host's seat, if it is on this device. */
  get hostSeat(): string | undefined {
    for (const [seat, feed] of this.feeds.value) if (feed.isHost) return seat;
    return undefined;
  }

  /** The feed of the seat on screen. */
  get feed(): Feed | undefined {
    const standIn = this.standIn.value;
    return standIn?.snapshot.value ? standIn : this.feedOf(this.ownSeat);
  }

  /** After a reconnect the answer can come before the view, whose offers are then stale. */
  get busy(): boolean {
    return this.unseen.value > 0 || !this.outbox.queue.value.every(isChat);
  }

  hasSeat(seat: string): boolean {
    return this.feeds.value.has(seat);
  }

  feedOf(seat: string): Feed | undefined {
    return this.feeds.value.get(seat);
  }

  /** Goes to a seat on this device or, for the host, acts for any other. */
  switchTo(seat: string): void {
    const mine = this.hasSeat(seat);
    const own = mine ? seat : this.hostSeat;
    if (!own) return;
    // As one change, or the host's own seat would count as shown on the way.
    batch(() => {
      this.chosenSeat.value = own;
      chooseSeat(this.id, own);
      this.actFor(mine ? undefined : seat);
    });
  }

  showPad(step: string, shown: boolean): void {
    this.pads.value = { ...this.pads.value, [step]: shown };
  }

  /** Hears new lines for the seat on screen. Returns the way to stop. */
  onEntries(listener: (lines: LogEntry[]) => void): () => void {
    this.entryListeners.add(listener);
    return () => this.entryListeners.delete(listener);
  }

  /** Sends a command and waits for its view. Gives the refusal, or null. */
  async attempt(command: unknown, options: SendOptions = {}): Promise<string | null> {
    if (this.tv) return "A spectator can only watch.";
    this.lastSent = Date.now();
    const answer = this.deliver(command, options);
    guardUntilSeen(answer);
    return answer;
  }

  /** Like `attempt`, but shows a refusal as a toast and gives false. */
  async send(command: unknown, options?: SendOptions): Promise<boolean> {
    const seat = this.shownSeat;
    const reason = await this.attempt(command, options);
    if (reason) this.showRefusal({ seat, reason });
    return !reason;
  }

  /** Shows a refusal once its seat is on screen, since it may quote a secret. */
  showRefusal(refusal: Refusal): void {
    if (refusal.seat === this.shownSeat) toastRefusal(refusal);
    else this.heldRefusals.push(refusal);
  }

  /** Replacing a seat's links cuts this device off too, until `rekey` has stored the new one. */
  async whileRekeying(rekey: () => Promise<void>): Promise<void> {
    this.rekeying = true;
    try {
      await rekey();
    } finally {
      this.rekeying = false;
      for (const [seat, feed] of this.feeds.value) this.onFeedUpdate(seat, feed);
    }
  }

  close(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    for (const event of WAKING_EVENTS) removeEventListener(event, this.wake);
    for (const feed of this.feeds.value.values()) feed.close();
    this.standIn.value?.close();
    this.outbox.close();
  }

  private async deliver(command: unknown, { dice, seat, draft }: SendOptions) {
    const { feed } = this;
    const order = { command, as: seat ? undefined : feed?.as, dice };
    const isMove = !isChat({ order });
    if (isMove) this.unseen.value += 1;
    try {
      const sender = seat ?? this.ownSeat;
      const outcome = await this.outbox.post(sender, order, { draft, counted: isCountedTap() });
      if (outcome instanceof ApiError) return outcome.message;
      await feed?.waitForRevision(outcome.revision);
      return null;
    } finally {
      if (isMove) this.unseen.value -= 1;
    }
  }

  /** When the screen changes seat, the last seat's toasts go and the next one's refusals show. */
  private swapToastsWithSeat(): () => void {
    let before = "";
    return computed(() => this.shownSeat).subscribe((seat) => {
      if (before) clearToasts();
      before = seat;
      for (const refusal of this.heldRefusals.splice(0)) this.showRefusal(refusal);
    });
  }

  private wake = () => {
    if (document.hidden) return;
    for (const feed of this.feeds.value.values()) feed.wake();
    this.standIn.value?.wake();
    this.outbox.flush();
  };

  private openFeed(link: { token: string; as?: string }, onUpdate: (feed: Feed) => void): Feed {
    const feed: Feed = new Feed({
      table: this.id,
      ...link,
      onUpdate: () => onUpdate(feed),
      onEntries: (lines) => {
        if (feed === this.feed) for (const listener of [...this.entryListeners]) listener(lines);
      },
    });
    return feed;
  }

  private actFor(seat: string | undefined): void {
    const token = this.feedOf(this.ownSeat)?.token;
    const stopIfEnded = (feed: Feed) => {
      if (feed.ended.value) this.actFor(undefined);
    };
    this.standIn.value?.close();
    this.standIn.value =
      seat && token ? this.openFeed({ token, as: seat }, stopIfEnded) : undefined;
    tab.write(`table:${this.id}:as`, seat);
  }

  /** Opens and closes feeds until there is one for each token that this device has stored. */
  private syncFeeds(): void {
    const known = knownTable(this.id);
    const watching = known?.watching ? [{ seat: TV, token: known.watching }] : [];
    const wanted = this.tv ? watching : (known?.seats ?? []);
    const feeds = new Map(this.feeds.value);
    for (const [seat, feed] of feeds) {
      if (wanted.some((each) => each.seat === seat && each.token === feed.token)) continue;
      feed.close();
      feeds.delete(seat);
    }
    for (const { seat, token } of wanted) {
      if (feeds.has(seat)) continue;
      const feed = this.openFeed({ token }, (updated) => this.onFeedUpdate(seat, updated));
      // A seat with a new link keeps its screen until the new feed arrives.
      feed.snapshot.value = this.feedOf(seat)?.snapshot.value;
      feeds.set(seat, feed);
      this.ended.value = undefined;
    }
    this.feeds.value = feeds;
  }

  private onFeedUpdate(seat: string, feed: Feed): void {
    if (this.rekeying) return;
    if (feed.ended.value) {
      this.loseSeat(seat, feed);
      return;
    }
    const known = knownTable(this.id);
    const snapshot = feed.snapshot.value;
    if (!known || !snapshot || !feed.online.value) return;
    const { game, title, seats } = snapshot.table;
    rememberTable(this.id, {
      game,
      title,
      shutOut: undefined,
      hostSeat: seats.find(({ host }) => host)?.id,
      played: Math.max(known.played, feed.lines.value.at(-1)?.at ?? 0),
      seats: known.seats.map((mine) => ({
        ...mine,
        name: seats.find((each) => each.id === mine.seat)?.name ?? mine.name,
      })),
    });
    if (this.standIn.value && seat === this.ownSeat && !feed.isHost) this.actFor(undefined);
    this.outbox.flush();
  }

  private loseSeat(seat: string, feed: Feed): void {
    // Another tab may just have stored a new link for this seat.
    device.reload("tables");
    if (this.feedOf(seat) !== feed) return;
    const reason = feed.ended.value;
    this.ended.value = reason;
    const known = knownTable(this.id);
    // A table that is gone may be restored, so its keys are kept.
    if (!known || reason?.status === 404) return;
    const kept = this.tv
      ? { watching: undefined }
      : { seats: known.seats.filter((each) => each.seat !== seat) };
    rememberTable(this.id, { ...kept, shutOut: reason?.message });
  }
}

/** Commands on their way to one table. Each keeps its id, so sending it again is harmless. */

import { device } from "../device/storage";
import { knownTable } from "../device/tables";
import type { Done, Order } from "../types.gen";
import { Changes } from "../watched";
import { ApiError, api } from "./api";

const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = 1500;
const STALE_AFTER_MS = 60 * 60_000;
/** No answer, too many requests, or a proxy whose server is restarting. */
const WORTH_RETRYING = [0, 429, 502, 503, 504];

type Letter = { seat: string; order: Order; at: number };
export type Outcome = Done | ApiError;

function freshId(): string {
  // `crypto.randomUUID` is withheld over plain http.
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}

function gist({ seat, order }: Letter): string {
  return JSON.stringify([seat, order.as, order.command, order.dice]);
}

export class Outbox {
  readonly changes = new Changes();
  /** Refusals of commands that were queued before a reload, which nobody is waiting on. */
  readonly orphans = new Changes<ApiError>();
  /** Why the last try must be repeated, if it must. */
  stuck?: ApiError;
  private readonly key: string;
  private queue: Letter[];
  private waiters = new Map<string, ((outcome: Outcome) => void)[]>();
  private sending = false;
  private closed = false;
  private timer = 0;

  constructor(private table: string) {
    this.key = `table:${table}:outbox`;
    this.queue = device.read<Letter[]>(this.key, []);
    this.timer = setTimeout(() => this.flush());
  }

  get size(): number {
    return this.queue.length;
  }

  /** A command that is identical to one still unanswered shares that one's fate. */
  post(seat: string, order: Omit<Order, "id">): Promise<Outcome> {
    const fresh = { seat, order: { ...order, id: freshId() }, at: Date.now() };
    const letter = this.queue.find((each) => gist(each) === gist(fresh)) ?? fresh;
    if (letter === fresh) this.change((letters) => [...letters, fresh]);
    return new Promise((resolve) => {
      const { id } = letter.order;
      this.waiters.set(id, [...(this.waiters.get(id) ?? []), resolve]);
      this.flush();
    });
  }

  async flush(): Promise<void> {
    if (this.sending) return;
    clearTimeout(this.timer);
    this.sending = true;
    while (this.queue.length && !this.closed) {
      const letter = this.queue[0];
      const outcome = await this.deliver(letter);
      const again = outcome instanceof ApiError && WORTH_RETRYING.includes(outcome.status);
      this.stuck = again ? outcome : undefined;
      if (this.stuck) {
        this.changes.announce();
        this.timer = setTimeout(() => this.flush(), RETRY_AFTER_MS);
        break;
      }
      this.settle(letter.order.id, outcome);
    }
    this.sending = false;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private async deliver({ seat, order, at }: Letter): Promise<Outcome> {
    const isChat = (order.command as { type: string }).type === "say";
    if (!isChat && Date.now() - at > STALE_AFTER_MS)
      return new ApiError("An action that waited over an hour for the server was dropped.", 409);
    const token = knownTable(this.table)?.seats.find((each) => each.seat === seat)?.token;
    if (!token) return new ApiError("This device no longer has that seat.", 401);
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    return api<Done>(`tables/${this.table}/commands`, { token, body: order, signal }).catch(
      (error: ApiError) => error,
    );
  }

  private settle(id: string, outcome: Outcome): void {
    const waiters = this.waiters.get(id);
    this.waiters.delete(id);
    this.change((letters) => letters.filter((each) => each.order.id !== id));
    for (const resolve of waiters ?? []) resolve(outcome);
    if (!waiters && outcome instanceof ApiError) this.orphans.announce(outcome);
  }

  /** The stored list is edited apart from this tab's, because other tabs add to it too. */
  private change(edit: (letters: Letter[]) => Letter[]): void {
    this.queue = edit(this.queue);
    const stored = edit(device.read<Letter[]>(this.key, []));
    device.write(this.key, stored.length ? stored : undefined);
    this.changes.announce();
  }
}

/** Commands on their way to one table. Each keeps its id, so sending it again is harmless. */

import { signal } from "@preact/signals";
import type { Draft } from "../contract";
import { device } from "../device/store";
import { knownTable } from "../device/tables";
import type { CommandRequest, CommandResult } from "../types.gen";
import { ApiError, api } from "./api";
import { freshId } from "./ids";

const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = 1500;
const STALE_AFTER_MS = 60 * 60_000;

/** A draft whose command was refused. It waits in storage until its form takes it back. */
export type RefusedDraft = { value: unknown; reason: string; command: unknown };
export const refusedDraftsKey = (draftKey: string) => `${draftKey}:returned`;

/** As it is kept in storage. `seat` is the seat on this device whose token sends it. */
export type QueuedCommand = { seat: string; order: CommandRequest; at: number; draft?: Draft };
export type Outcome = CommandResult | ApiError;

function fingerprint({ seat, order }: QueuedCommand): string {
  return JSON.stringify([seat, order.as, order.command, order.dice]);
}

/** Chat and its rolls: saying a thing twice means it twice. */
export function isChat({ order }: { order: { command: unknown } }): boolean {
  return ["say", "roll"].includes((order.command as { type: string }).type);
}

/** What was typed for a command, if anything. */
export function typedWords({ order, draft }: QueuedCommand): string {
  const { text } = order.command as { text?: unknown };
  return [text, draft?.value].find((each) => typeof each === "string") ?? "";
}

type PostOptions = {
  draft?: Draft;
  /** It comes from a control on which every tap counts. */
  counted?: boolean;
};

export class Outbox {
  /** This tab's unanswered commands, oldest first. */
  readonly queue = signal<QueuedCommand[]>([]);
  /** Why the last try must be repeated, if it must. */
  readonly stuck = signal<ApiError>();
  private readonly key: string;
  private waiters = new Map<string, ((outcome: Outcome) => void)[]>();
  private sending = false;
  private closed = false;
  private timer = 0;

  constructor(
    private table: string,
    /** Hears refusals of commands that were queued before a reload, which nobody is waiting on. */
    private onUnawaitedRefusal: (queued: QueuedCommand, refusal: ApiError) => void,
  ) {
    this.key = `table:${table}:outbox`;
    this.queue.value = device.read<QueuedCommand[]>(this.key, []);
    this.timer = setTimeout(() => this.flush());
  }

  /** Queues a command. An action that repeats the last unanswered one shares its outcome. */
  post(
    seat: string,
    order: Omit<CommandRequest, "id">,
    { draft, counted }: PostOptions = {},
  ): Promise<Outcome> {
    const fresh = { seat, order: { ...order, id: freshId() }, at: Date.now(), draft };
    const last = this.queue.value.findLast((each) => each.seat === seat && !isChat(each));
    const deliberate = counted || draft?.filledIn;
    const isRepeat = last && !deliberate && fingerprint(last) === fingerprint(fresh);
    if (!isRepeat) this.change((queue) => [...queue, fresh]);
    const { id } = isRepeat ? last.order : fresh.order;
    return new Promise((resolve) => {
      this.waiters.set(id, [...(this.waiters.get(id) ?? []), resolve]);
      this.flush();
    });
  }

  /** Sends the queue in order, until it is empty or a try must be repeated. */
  async flush(): Promise<void> {
    if (this.sending) return;
    clearTimeout(this.timer);
    this.sending = true;
    while (this.queue.value.length && !this.closed) {
      const queued = this.queue.value[0];
      const outcome = await this.deliver(queued);
      if (outcome instanceof ApiError && outcome.isTransient) {
        this.stuck.value = outcome;
        this.timer = setTimeout(() => this.flush(), RETRY_AFTER_MS);
        break;
      }
      this.stuck.value = undefined;
      this.settle(queued, outcome);
    }
    this.sending = false;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private async deliver({ seat, order, at }: QueuedCommand): Promise<Outcome> {
    const isMessage = (order.command as { type: string }).type === "say";
    if (!isMessage && Date.now() - at > STALE_AFTER_MS)
      return new ApiError("An action that waited over an hour for the server was dropped.", 409);
    const token = knownTable(this.table)?.seats.find((each) => each.seat === seat)?.token;
    if (!token) return new ApiError("This device no longer has that seat.", 401);
    const request = { token, body: order, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) };
    return api<CommandResult>(`tables/${this.table}/commands`, request).catch(
      (error: ApiError) => error,
    );
  }

  private settle(queued: QueuedCommand, outcome: Outcome): void {
    const { id } = queued.order;
    if (outcome instanceof ApiError) this.returnDraft(queued, outcome.message);
    const waiters = this.waiters.get(id);
    this.waiters.delete(id);
    this.change((queue) => queue.filter((each) => each.order.id !== id));
    for (const resolve of waiters ?? []) resolve(outcome);
    if (!waiters && outcome instanceof ApiError) this.onUnawaitedRefusal(queued, outcome);
  }

  private returnDraft({ draft, order }: QueuedCommand, reason: string): void {
    // Another tab may have sent the same command, and given it back already.
    const stored = device.read<QueuedCommand[]>(this.key, []);
    if (!draft || !stored.some((each) => each.order.id === order.id)) return;
    const key = refusedDraftsKey(draft.key);
    const returned: RefusedDraft = { value: draft.value, reason, command: order.command };
    device.write(key, [...device.read<RefusedDraft[]>(key, []), returned]);
  }

  /** The stored list is edited apart from this tab's, because other tabs add to it too. */
  private change(edit: (queue: QueuedCommand[]) => QueuedCommand[]): void {
    this.queue.value = edit(this.queue.value);
    const stored = edit(device.read<QueuedCommand[]>(this.key, []));
    device.write(this.key, stored.length ? stored : undefined);
  }
}

/** A draft that is sent as a command. It is in its form or in the queue, and never in both. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnyCommand } from "../contract";
import { device, useStore } from "../device/store";
import { type RefusedDraft, refusedDraftsKey } from "../net/outbox";
import { useStoredKey } from "./drafts";
import { useSession } from "./session";

/** A form waits this long for its answer, and then leaves the command to the queue. */
const PATIENCE_MS = 2000;

/** The command's answer, or true once it is plain that the queue has it. */
export function doneOrQueued(answer: Promise<boolean>, connected: boolean): Promise<boolean> {
  const patience = connected ? PATIENCE_MS : 0;
  const queued = new Promise<boolean>((resolve) => setTimeout(resolve, patience, true));
  return Promise.race([answer, queued]);
}

export type Form<Value> = {
  value: Value;
  set(value: Value | ((old: Value) => Value)): void;
  discard(): void;
  /** Whether it holds anything other than `initial` that has not been sent. */
  unsaved: boolean;
  /** Why what it holds was not sent. */
  problem: string | null;
  setProblem(problem: string | null): void;
  /** Refused drafts that wait for the form to be empty. */
  waiting: RefusedDraft[];
  /** True once the command is done or, offline, queued. If it is refused, the draft comes back. */
  send<Command extends { type: string }>(command: Command): Promise<boolean>;
};

type Options<Value> = {
  /** Empties the form as it is sent, without waiting for the answer. */
  atOnce?: boolean;
  /** Hears the refused command when its draft comes back. */
  onReturn?: (command: AnyCommand, draft: Value) => void;
};

export function useForm<Value>(
  name: string,
  initial: Value,
  options: Options<Value> = {},
): Form<Value> {
  const { table, connection } = useSession();
  const key = useStoredKey(name);
  const [draft, setDraft] = useStore<Value | undefined>(device, key, undefined);
  const [refused] = useStore<RefusedDraft[]>(device, refusedDraftsKey(key), []);
  // Each names its key, since the same form goes on to serve another seat or occasion.
  const [sending, setSending] = useState<{ key: string; value: Value }>();
  const [problem, setProblem] = useState<{ key: string; text: string | null }>();
  const shownKey = useRef<string>(undefined);
  const inFlight = sending?.key === key ? sending.value : undefined;
  const value = draft ?? inFlight ?? initial;
  const unsaved = draft !== undefined && JSON.stringify(draft) !== JSON.stringify(initial);

  useLayoutEffect(() => {
    shownKey.current = key;
    return () => {
      shownKey.current = undefined;
    };
  }, [key]);

  useLayoutEffect(() => {
    const [first, ...others] = device.read<RefusedDraft[]>(refusedDraftsKey(key), []);
    if (!first || unsaved) return;
    device.write(refusedDraftsKey(key), others.length ? others : undefined);
    setDraft(first.value as Value);
    setProblem({ key, text: first.reason });
    options.onReturn?.(first.command as AnyCommand, first.value as Value);
  }, [key, refused.length, unsaved]);

  async function send(command: { type: string }): Promise<boolean> {
    if (inFlight !== undefined) return false;
    const seat = connection.shownSeat;
    const sent = { key, value, filledIn: device.read(key, undefined) !== undefined };
    setDraft(undefined);
    setProblem(undefined);
    if (!options.atOnce) setSending(sent);
    const answer = table.attempt(command, { draft: sent }).then((refusal) => {
      if (refusal && shownKey.current !== key)
        connection.showRefusal({ seat, reason: refusal, draft: sent });
      return !refusal;
    });
    const connected = table.online && navigator.onLine && !connection.outbox.stuck.value;
    const sentOrQueued = await doneOrQueued(answer, connected);
    setSending(undefined);
    return sentOrQueued;
  }

  const ownProblem = problem?.key === key ? problem.text : null;
  return {
    value,
    set(next) {
      setDraft((old) => (next instanceof Function ? next(old ?? value) : next));
      setProblem(undefined);
    },
    discard() {
      setDraft(undefined);
      setProblem(undefined);
    },
    unsaved,
    problem: ownProblem,
    setProblem: (text) => setProblem({ key, text }),
    waiting: refused,
    send,
  };
}

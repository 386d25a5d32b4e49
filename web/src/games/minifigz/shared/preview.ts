import { messageOf } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBattle } from "../table";
import type { Command, Previews } from "../types.gen";

type Answer<Data> = { key?: string; about?: unknown; data?: Data; error?: string };

/**
 * A preview that keeps up with a drag: one question is out at a time, and the latest goes next.
 * An older answer stands in for it while `about` is the same, and is then not `fresh`.
 */
export function useLivePreview<Asked extends Extract<Command, { type: keyof Previews }>>(
  command: Asked | null,
  about?: unknown,
) {
  type Data = Previews[Asked["type"]];
  const table = useBattle();
  const [answer, setAnswer] = useState<Answer<Data>>({});
  const inFlight = useRef(false);
  // A lost connection keeps the last answer, and a failed question is put again on its return.
  const failedOffline = !table.online && !!answer.error;
  const key = command ? JSON.stringify([command, table.revision, failedOffline]) : undefined;
  useEffect(() => {
    if (!command || inFlight.current || answer.key === key) return;
    inFlight.current = true;
    table
      .preview(command)
      .then(
        (data) => ({ data: data as Data }),
        (error) => ({ error: messageOf(error) }),
      )
      .then((result) => {
        inFlight.current = false;
        setAnswer({ key, about, ...result });
      });
  }, [key, answer]);
  const usable: Answer<Data> = command && answer.about === about ? answer : {};
  return { data: usable.data, error: usable.error, fresh: answer.key === key };
}

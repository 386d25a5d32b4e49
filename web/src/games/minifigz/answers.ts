import { messageOf } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import { useBattle } from "./table";
import type { Command, Previews } from "./types.gen";

type Answered<Data> = { key?: string; about?: unknown; data?: Data; error?: string };

/**
 * A preview that keeps up with a drag: one question is out at a time, and the latest goes next.
 * An older answer stands in for it while `about` is the same, and is then not `fresh`.
 */
export function useAnswer<Asked extends Extract<Command, { type: keyof Previews }>>(
  command: Asked | null,
  about?: unknown,
) {
  type Data = Previews[Asked["type"]];
  const table = useBattle();
  const [answered, setAnswered] = useState<Answered<Data>>({});
  const asking = useRef(false);
  // A lost connection keeps the last answer, and a failed question is put again on its return.
  const heard = table.online || !answered.error;
  const key = command ? JSON.stringify([command, table.revision, heard]) : undefined;
  useEffect(() => {
    if (!command || asking.current || answered.key === key) return;
    asking.current = true;
    table
      .preview(command)
      .then(
        (data) => ({ data: data as Data }),
        (error) => ({ error: messageOf(error) }),
      )
      .then((news) => {
        asking.current = false;
        setAnswered({ key, about, ...news });
      });
  }, [key, answered]);
  const { data, error } = command && answered.about === about ? answered : ({} as Answered<Data>);
  return { data, error, fresh: answered.key === key };
}

import { Copy } from "lucide-preact";
import { dayAndTime } from "../../lib/words";

/** Tells an imported table from its original, which has the same title. */
export function ImportedMark({ at }: { at: number }) {
  return (
    <small>
      <Copy aria-hidden="true" /> Copy, imported {dayAndTime(at)}
    </small>
  );
}

/** The lines that a doubtful one may have meant, each a tap away. */

import "./spellings.css";
import type { Spelling } from "../../../dice/types.gen";

type Props = {
  spellings: Spelling[];
  /** They answer text that has since changed, so a tap would undo some typing. */
  stale?: boolean;
  onPick: (text: string) => void;
};

export function Spellings({ spellings, stale, onPick }: Props) {
  if (!spellings.length) return null;
  return (
    <div class="spellings">
      {spellings.map(({ text, purpose }) => (
        <button key={text} type="button" disabled={stale} onClick={() => onPick(text)}>
          <code>{text}</code> <small>to {purpose}</small>
        </button>
      ))}
    </div>
  );
}

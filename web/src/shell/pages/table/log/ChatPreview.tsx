import { useRef } from "preact/hooks";
import type { ReadAnswer, Reading, Spelling } from "../../../../dice/types.gen";
import { callTool } from "../../../net/api";
import { useAsync } from "../../../net/queries";
import { Spellings } from "../../../parts/forms/Spellings";
import { useSession } from "../../../session/session";

import { type ChatLine, isRoll, rollWithin } from "./chatLine";

type Props = {
  line: ChatLine;
  /** The box already shows why this line was refused, so only the spellings are wanted. */
  refused?: boolean;
  onRewrite: (text: string) => void;
};

/** Shows how the line will be read, before it is sent. */
export function ChatPreview({ line, refused, onRewrite }: Props) {
  const { words: text, hearers, objection } = line;
  const { table } = useSession();
  const frame = useRef<HTMLDivElement>(null);
  const rolls = isRoll(text);
  const bare = rolls ? undefined : rollWithin(text);
  const expression = rolls ? text.trim() : bare && `/r ${bare.trim()}`;
  const ask = async (signal: AbortSignal) => ({
    expression,
    ...(await callTool<ReadAnswer>("dice", "read", { expression }, signal)),
  });
  const { data, error } = useAsync(expression ? ask : null, [expression, table.online], 250);

  const rolling = hearers.secret || hearers.to ? "Secretly rolls" : "Rolls";
  let words: string | undefined;
  let spellings: Spelling[] = data?.mistake?.spellings ?? [];
  if (rolls && data?.reading) words = `${rolling} ${described(data.reading)}.`;
  else if (rolls && data?.mistake) words = data.mistake.doubt;
  else if (rolls && error) words = `${rolling} once the table has read it.`;
  else if (data?.reading && data.expression) {
    spellings = [{ text: data.expression, purpose: `roll ${described(data.reading)}` }];
  }
  words = objection ?? words;
  if (!words && spellings.length) words = "This will be said, not rolled.";
  if (!words) return null;

  const pick = (spelling: string) => {
    frame.current?.closest("form")?.querySelector("input")?.focus();
    onRewrite(spelling);
  };
  return (
    <div ref={frame} class="understood">
      {!refused && <small role="status">{words}</small>}
      <Spellings spellings={spellings} stale={data?.expression !== expression} onPick={pick} />
    </div>
  );
}

function described({ meaning, label, times }: Reading): string {
  const repeats = times > 1 ? `, ${times} times over` : "";
  return `${meaning}${repeats}${label && `, labelled “${label}”`}`;
}

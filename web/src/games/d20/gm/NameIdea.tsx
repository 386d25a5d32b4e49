import { callTool, IconButton, messageOf, toast } from "@shell";
import { Dices } from "lucide-preact";
import type { Names } from "../types.gen";

type Props = { kind: keyof Names; onName(name: string): void };

/** Fills a field with another name at each tap. It goes beside the field, in a `d20-beside`. */
export function NameIdea({ kind, onName }: Props) {
  const ask = () =>
    callTool<Names>("d20", "names", {}).then(
      (names) => onName(names[kind]),
      (error) => toast(messageOf(error), "bad"),
    );
  return (
    <IconButton
      icon={Dices}
      kind="plain"
      label={`Suggest a name for a ${kind}`}
      data-repeatable
      onClick={ask}
    />
  );
}

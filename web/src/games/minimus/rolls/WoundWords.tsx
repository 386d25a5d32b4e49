/** Describing a wound after its roll has left the table. */

import { Button, SeenBy, TextField, useForm } from "@shell";
import { DescribeWoundCommandBounds } from "../constants.gen";
import { useMinimus } from "../table";
import type { ActorView, Wound } from "../types.gen";

/** A wound has its roll's id, so what was begun beside the dice is found again here. */
export const wordsKey = (roll: string, actor: string) => `words:${roll}:${actor}`;

/** With `begun` it shows only if some words were typed, and never sent. */
export function WoundWords(props: { actor: ActorView; wound: Wound; begun?: boolean }) {
  const { actor, wound, begun } = props;
  const { table } = useMinimus();
  const words = useForm(wordsKey(wound.id, actor.id), "");
  const offer = table.offer("describe_wound", { wound: wound.id });
  if (!offer || (begun && !words.value)) return null;
  const tell = (event: Event) => {
    event.preventDefault();
    words.send({ type: "describe_wound", wound: wound.id, text: words.value });
  };
  return (
    <form class={begun ? "card" : undefined} onSubmit={tell}>
      <div class="mm-inline">
        <TextField
          label={`Describe the level ${wound.level} wound`}
          {...DescribeWoundCommandBounds.text}
          value={words.value}
          onValue={words.set}
          error={words.problem}
        />
        <Button type="submit" disabled={!words.value.trim()}>
          Tell it
        </Button>
      </div>
      {words.value.trim() && <SeenBy who="everyone" />}
    </form>
  );
}

import { Button, capital, Notice, TextField, useForm, usePreview } from "@shell";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { NewHeroCommandBounds } from "../constants.gen";
import { NameIdea } from "../gm/NameIdea";
import { useD20 } from "../table";

export function NewHero({ onDone }: { onDone?: () => void }) {
  const table = useD20();
  const form = useForm("new-hero", { name: "", typed: "" });
  const { name, typed } = form.value;
  const [typing, setTyping] = useState(!!typed);
  const line = typing ? typed : undefined;
  const read = usePreview(table, line?.trim() ? ({ type: "new_hero", line } as const) : null);
  const scores = Object.entries(read.data?.scores ?? {}).map(
    ([ability, score]) => `${capital(ability)} ${score}`,
  );

  async function make(event: Event) {
    event.preventDefault();
    if (await form.send({ type: "new_hero", name, line })) onDone?.();
  }
  return (
    <form class="stack" onSubmit={make}>
      <div class="d20-beside">
        <TextField
          label="Hero's name"
          value={name}
          onValue={(name) => form.set({ name, typed })}
          {...NewHeroCommandBounds.name}
          placeholder="Optional"
        />
        <NameIdea kind="person" onName={(name) => form.set({ name, typed })} />
      </div>
      {typing && (
        <TextField
          label="Six scores"
          hint={
            scores.join(", ") ||
            read.error ||
            "Each 3, or 8 to 18, from Strength to Charisma or with their names."
          }
          value={typed}
          onValue={(typed) => form.set({ name, typed })}
          {...NewHeroCommandBounds.line}
        />
      )}
      {form.problem && <Notice tone="bad">{form.problem}</Notice>}
      <div class="row">
        <Button type="submit" kind="primary" size="large" icon={Dices} disabled={table.busy}>
          {typing ? "Use these scores" : "Roll six scores"}
        </Button>
        <Button kind="quiet" size="small" onClick={() => setTyping(!typing)}>
          {typing ? "Roll instead" : "Type them instead"}
        </Button>
      </div>
    </form>
  );
}

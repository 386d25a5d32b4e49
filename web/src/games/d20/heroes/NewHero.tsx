import { Button, Notice, OfferButton, Panel, TextField, useDraft } from "@shell";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";

export function Welcome({ fallen }: { fallen?: HeroView }) {
  const table = useD20();
  const free = table.view.heroes.filter((hero) => !hero.seat && hero.health !== "dead");
  return (
    <Panel title={fallen ? `${fallen.name} is dead. Who comes next?` : "Your hero"} tone="accent">
      <div class="d20-banners">
        {table.view.classes.map(({ id }) => (
          <Emblem key={id} of={id} />
        ))}
      </div>
      <p>
        {free.length ? "Take a hero who is ready, or roll" : "Roll"} six scores and pick a class.
        That is all a hero needs.
      </p>
      {free.map(({ id, name, sheet }) => (
        <OfferButton
          key={id}
          offer={table.offer("claim_hero")}
          fields={{ hero: id }}
          class="d20-whom"
          wide
        >
          <Emblem of={sheet?.hero_class} />
          Play {name}
          <small>{sheet?.hero_class}</small>
        </OfferButton>
      ))}
      <NewHero />
    </Panel>
  );
}

export function NewHero({ onDone }: { onDone?: () => void }) {
  const table = useD20();
  const [name, setName, clearName] = useDraft("hero-name");
  const [typed, setTyped, clearTyped] = useDraft("hero-scores");
  const [typing, setTyping] = useState(!!typed);
  const [problem, setProblem] = useState<string | null>(null);

  async function make(event: Event) {
    event.preventDefault();
    const scores = typing ? (typed.match(/\d+/g) ?? []).map(Number) : undefined;
    if (scores && (scores.length !== 6 || scores.some((score) => score > 99)))
      return setProblem("Type six scores, such as 15 13 12 12 10 8.");
    const refusal = await table.attempt({ type: "new_hero", name, scores });
    setProblem(refusal);
    if (refusal) return;
    clearName();
    clearTyped();
    onDone?.();
  }
  return (
    <form class="stack" onSubmit={make}>
      <TextField
        label="Hero's name"
        value={name}
        onValue={setName}
        maxLength={80}
        placeholder="Optional"
      />
      {typing && (
        <TextField label="Six scores" hint="Each 3, or 8 to 18." value={typed} onValue={setTyped} />
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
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

import {
  Button,
  cx,
  Notice,
  OfferButton,
  Panel,
  signed,
  TextField,
  Toggle,
  useDraft,
  useStored,
} from "@shell";
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { ScoreDice } from "../art/ScoreDice";
import { type Ability, capital, useD20 } from "../table";
import type { HeroView } from "../types.gen";

export function Welcome({ fallen }: { fallen?: HeroView }) {
  const table = useD20();
  const free = table.view.heroes.filter((hero) => !hero.seat && hero.health !== "dead");
  return (
    <Panel title={fallen ? `${fallen.name} is dead. Who comes next?` : "Your hero"} tone="accent">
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
          {sheet && ` the ${sheet.hero_class}`}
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

export function Builder({ hero }: { hero: HeroView }) {
  const table = useD20();
  const [held, hold] = useState<Ability>();
  const [arrange, setArrange] = useStored(`arrange:${hero.id}`, true);

  function tap(second: Ability) {
    hold(held ? undefined : second);
    if (!held || held === second) return;
    setArrange(false);
    table.send({ type: "swap_scores", hero: hero.id, first: held, second });
  }
  return (
    <div class="stack">
      <Panel title={`${hero.name}'s scores`} rule="scores">
        <p class="muted small" aria-live="polite">
          {held ? `Swap ${capital(held)} with which?` : "Tap two scores to swap them."}
        </p>
        <div class="d20-scores">
          {hero.abilities.map((each) => (
            <button
              key={each.ability}
              type="button"
              aria-pressed={each.ability === held}
              onClick={() => tap(each.ability)}
            >
              <small>{capital(each.ability)}</small>
              <span>
                <b class="display">{each.score}</b> {signed(each.mod)}
              </span>
              <ScoreDice score={each} rolling />
            </button>
          ))}
        </div>
      </Panel>
      <Panel title="Choose a class" rule="classes">
        <Toggle
          label="Put my best scores where they suit it"
          checked={arrange}
          onChange={setArrange}
        />
        <div class="d20-classes">
          {table.view.classes.map(({ id, ability, specialty, talent, powers, taken_by }) => {
            const holder = table.view.heroes.find((each) => each.id === taken_by);
            return (
              <button
                key={id}
                type="button"
                class={cx(`d20-${id}`, holder === hero && "is-selected")}
                disabled={!!holder && holder !== hero}
                onClick={() =>
                  table.send({ type: "claim_class", hero: hero.id, hero_class: id, arrange })
                }
              >
                <Emblem of={id} />
                <span>
                  <b class="display">{capital(id)}</b>
                  <small>
                    {holder ? `Taken by ${holder.name}` : `${specialty} · ${capital(ability)}`}
                  </small>
                </span>
                <small>
                  {talent} <b>{powers[0].name}:</b> {powers[0].text}
                </small>
              </button>
            );
          })}
        </div>
      </Panel>
      {!hero.sheet && table.isHost && (
        <OfferButton offer={table.offer("retire_hero")} fields={{ hero: hero.id }} kind="quiet">
          Discard this hero
        </OfferButton>
      )}
    </div>
  );
}

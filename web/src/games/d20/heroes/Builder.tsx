import { capital, cx, OfferButton, Panel, signed, Toggle, useStored } from "@shell";
import { useEffect, useRef, useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { ScoreDice } from "../art/ScoreDice";
import { type Ability, useD20 } from "../table";
import type { HeroView } from "../types.gen";

export function Builder({ hero }: { hero: HeroView }) {
  const table = useD20();
  const [held, hold] = useState<Ability>();
  const [arrange, setArrange] = useStored(`arrange:${hero.id}`, true);
  const root = useRef<HTMLDivElement>(null);
  // The button that rolled the scores may have been far down the page.
  useEffect(() => {
    if (!hero.sheet) root.current?.closest("dialog, main")?.scrollTo(0, 0);
  }, [hero.id]);

  function tap(second: Ability) {
    hold(held ? undefined : second);
    if (!held || held === second) return;
    setArrange(false);
    table.send({ type: "swap_scores", hero: hero.id, first: held, second });
  }
  return (
    <div ref={root} class="stack">
      <Panel title={`${hero.name}'s scores`} rule="scores">
        <p class="muted small" aria-live="polite">
          {held
            ? `Swap ${capital(held)} with which?`
            : "Higher is better: the + or − goes on your rolls. Tap two scores to swap them. (The lowest die above 1 became a 6.)"}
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
          {table.view.classes.map(({ id, ability, specialty, rules, talent, powers, taken_by }) => {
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
                    {holder ? `Taken by ${holder.name}` : `${specialty} · uses ${capital(ability)}`}
                  </small>
                </span>
                <small>
                  {talent} <b>{powers[0].name}:</b> {powers[0].text}
                  <i>
                    Base hit points {rules.hit_points} · Armor {signed(rules.armor)} · Damage d
                    {rules.die}
                  </i>
                </small>
              </button>
            );
          })}
        </div>
      </Panel>
      {!hero.sheet && table.view.gm && (
        <OfferButton offer={table.offer("retire_hero")} fields={{ hero: hero.id }} kind="quiet">
          Discard this hero
        </OfferButton>
      )}
    </div>
  );
}

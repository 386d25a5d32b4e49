import { capital, cx, Markdown, signed } from "@shell";
import type { ComponentChildren } from "preact";
import { HeroEmblem } from "../art/Emblem";
import { HitPoints } from "../art/Vitals";
import type { BonusView, HeroView, PowerView } from "../types.gen";
import { ThingList } from "./things/ThingList";

type Props = { hero: HeroView; belongings?: ComponentChildren; children?: ComponentChildren };

/** On screen or on paper. It needs no table, since printing happens outside one. */
export function Sheet({ hero, belongings, children }: Props) {
  const { sheet } = hero;
  if (!sheet) return <p>{hero.name} is still choosing a class.</p>;
  return (
    <article class={cx("d20-sheet", `d20-${sheet.hero_class}`, hero.picture && "has-picture")}>
      <header>
        <HeroEmblem hero={hero} />
        <div class="grow">
          <h2>{hero.name}</h2>
          <span>
            Level {sheet.level} {sheet.hero_class}
          </span>
          <HitPoints hp={hero.hp} max={sheet.max_hp} />
        </div>
      </header>
      {children}
      <dl class="d20-numbers">
        <Bonus name={sheet.attack_name} use="to hit" of={sheet.attack} />
        <div>
          <dt>Damage</dt>
          <dd>
            <b class="display">
              {sheet.dice}d{sheet.die}
              {sheet.extra_damage.total !== 0 && signed(sheet.extra_damage.total)}
            </b>
            <small>{[sheet.basic, ...partsOf(sheet.extra_damage)].join(", ")}</small>
          </dd>
        </div>
        <Bonus name="Armor class" use="to defend" of={sheet.armor_class} />
        <Bonus name="Save" use="to resist" of={sheet.save} />
      </dl>
      {belongings}
      <ul class="d20-powers plain-list">
        <li>
          <b>Always</b>
          <span>{sheet.talent}</span>
        </li>
        {sheet.powers.map((power) => power.level && <Power key={power.id} power={power} />)}
      </ul>
      <Markdown text={hero.about} />
    </article>
  );
}

const partsOf = ({ parts }: BonusView) =>
  parts.map(({ value, name }) => `${signed(value)}\u00a0${name}`);

function Bonus({ name, use, of }: { name: string; use: string; of: BonusView }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span>
          <b class="display">{signed(of.total)}</b> {use}
        </span>
        <small>{partsOf(of).join(", ")}</small>
      </dd>
    </div>
  );
}

function Power({ power }: { power: PowerView }) {
  const { uses, left } = power;
  return (
    <li class={cx(!uses && "is-later")}>
      <b>{power.name}</b>
      <small>
        {uses ? `${left} of ${uses} until the next ${power.returns} ` : `From level ${power.level}`}
        <span class="d20-uses" aria-hidden="true">
          {"◆".repeat(left) + "◇".repeat(uses - left)}
        </span>
      </small>
      <span>{power.text}</span>
    </li>
  );
}

/** Paper outlasts the moment, so it starts unhurt and with every power. */
function rested(hero: HeroView): HeroView {
  const { sheet } = hero;
  if (!sheet) return hero;
  const powers = sheet.powers.map((power) => ({ ...power, left: power.uses }));
  return { ...hero, hp: sheet.max_hp, sheet: { ...sheet, powers } };
}

export function PaperSheets({ heroes }: { heroes: HeroView[] }) {
  return (
    <>
      {heroes.map((hero) => (
        <div key={hero.id} class="print-page d20-paper">
          <Sheet hero={rested(hero)} belongings={<ThingList things={hero.things} />}>
            <div class="d20-abilities">
              {hero.abilities.map(({ ability, score, mod }) => (
                <span key={ability}>
                  <small>{capital(ability)}</small>
                  <b>{signed(mod)}</b>
                  <small>{score}</small>
                </span>
              ))}
            </div>
          </Sheet>
          <p class="d20-blank">Hit points now, conditions and failed death checks</p>
          <p class="d20-blank">Notes</p>
          <small>Scores and classes follow the game's text. The rest is house rules.</small>
        </div>
      ))}
    </>
  );
}

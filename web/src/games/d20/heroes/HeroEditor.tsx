import { Button, Choices, capital, Dialog, SeenBy, Select, Stepper, Toggle } from "@shell";
import { CorrectHeroCommandBounds as bounds, HEALTHS, POSSIBLE_SCORES } from "../constants.gen";
import { ConditionChips, useEdits } from "../parts/editing";
import { optionsOf, useD20 } from "../table";
import type { GmView, HeroView } from "../types.gen";

const SCORES = POSSIBLE_SCORES.map((value) => ({
  value: value as number,
  label: String(value),
}));

type Props = { hero: HeroView; gm: GmView; close(): void };

export function HeroEditor({ hero, gm, close }: Props) {
  const table = useD20();
  const { sheet, hp, health, failures, conditions, blessed, acted, seat } = hero;
  const { values, set, changes, stepper } = useEdits({
    hp,
    health,
    failures,
    conditions,
    blessed,
    acted,
    seat,
    max_hp: sheet?.max_hp,
    level: sheet?.level,
    dice: sheet?.dice,
    die: sheet?.die,
    attack: sheet?.attack.total,
    armor_class: sheet?.armor_class.total,
    save: sheet?.save.total,
    scores: {} as Record<string, number>,
    uses_left: {} as Record<string, number>,
    reset: false,
  });
  async function save() {
    if (await table.send({ type: "correct_hero", hero: hero.id, ...changes })) close();
  }
  const players = table.seats.filter((each) => !each.host || each.id === seat);
  const footer = (
    <>
      <SeenBy who="everyone" />
      <Button kind="primary" onClick={save} disabled={!Object.keys(changes).length}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={`Correct ${hero.name}`} onClose={close} footer={footer} wide>
      {sheet && (
        <>
          <div class="d20-fields">
            {stepper("hp", "Hit points", bounds.hp)}
            {stepper("max_hp", "Full hit points", bounds.max_hp)}
            {stepper("level", "Level", bounds.level)}
            {stepper("attack", "Attack", bounds.attack)}
            {stepper("armor_class", "Armor class", bounds.armor_class)}
            {stepper("save", "Save", bounds.save)}
            {stepper("dice", "Damage dice", bounds.dice)}
            {stepper("die", "Sides on each die", bounds.die)}
            {values.health === "dying" &&
              stepper("failures", "Failures", { ...bounds.failures, max: gm.max_failures })}
            {sheet.powers
              .filter((power) => power.uses)
              .map(({ id, name, left, uses }) => (
                <Stepper
                  key={id}
                  label={`${name} left`}
                  value={values.uses_left[id] ?? left}
                  min={bounds.uses_left.each.min}
                  max={uses}
                  onChange={(value) => set({ uses_left: { ...values.uses_left, [id]: value } })}
                />
              ))}
          </div>
          <ConditionChips
            value={values.conditions}
            onChange={(conditions) => set({ conditions })}
          />
          <Choices
            label="Health"
            options={optionsOf(HEALTHS)}
            value={values.health}
            onChange={(health) => set({ health })}
          />
          <div class="row">
            <Toggle
              label="Blessed"
              checked={values.blessed}
              onChange={(blessed) => set({ blessed })}
            />
            {table.view.fight && (
              <Toggle
                label="Has acted"
                checked={values.acted}
                onChange={(acted) => set({ acted })}
              />
            )}
            {sheet.corrected && (
              <Toggle
                label="Drop earlier corrections"
                checked={values.reset}
                onChange={(reset) => set({ reset })}
              />
            )}
          </div>
        </>
      )}
      <div class="d20-fields">
        {hero.abilities.map(({ ability, score }) => (
          <Select
            key={ability}
            label={capital(ability)}
            options={SCORES}
            value={values.scores[ability] ?? score}
            onChange={(value) => set({ scores: { ...values.scores, [ability]: value } })}
          />
        ))}
        <Select
          label="Played by"
          options={[
            { value: "", label: "The GM" },
            ...players.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={values.seat}
          onChange={(seat) => set({ seat })}
        />
      </div>
    </Dialog>
  );
}

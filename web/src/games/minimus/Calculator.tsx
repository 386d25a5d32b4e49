/** The odds of a Minimus check or attack, with no table. Its inputs live in the address. */

import {
  Bars,
  Choices,
  Modifiers,
  Notice,
  OddsMeter,
  Panel,
  readQuery,
  Stepper,
  signed,
  Toggle,
  useQuery,
  useTool,
} from "@shell";
import { useState } from "preact/hooks";
import {
  AttackQuestionBounds,
  CheckQuestionBounds,
  RollerBounds,
  USUAL_TARGET,
} from "./constants.gen";
import { Outcomes } from "./rolls/Outcomes";
import type { AttackAnswer, CheckAnswer } from "./types.gen";

const FLAG = { initial: 0, min: 0, max: 1 };
const ROLLER_INPUTS = {
  rank: { initial: 2, ...RollerBounds.rank },
  details: { initial: 0, ...RollerBounds.details },
  boosts: { initial: 0, ...RollerBounds.boosts },
  wound: { initial: 0, ...RollerBounds.wound },
  rerolls: { initial: 0, ...RollerBounds.rerolls },
};
/** By their names in the address. Those starting with `d_` are the defender's. */
const INPUTS = {
  attack: FLAG,
  target: { initial: USUAL_TARGET, ...CheckQuestionBounds.target },
  ...ROLLER_INPUTS,
  d_rank: ROLLER_INPUTS.rank,
  d_details: ROLLER_INPUTS.details,
  d_boosts: ROLLER_INPUTS.boosts,
  d_wound: ROLLER_INPUTS.wound,
  d_rerolls: ROLLER_INPUTS.rerolls,
  weapon: { initial: 3, ...AttackQuestionBounds.weapon },
  armor: { initial: 0, ...AttackQuestionBounds.armor },
  two_handed: FLAG,
  nearest: FLAG,
  out_at_8: FLAG,
};
type Key = keyof typeof INPUTS;
type Values = Record<Key, number>;

const ROLLER_LABELS = {
  rank: "Skill rank",
  details: "Details",
  boosts: "Bennie boosts",
  rerolls: "Bennie rerolls",
  wound: "Highest wound",
};
const WEAPONS = [
  "Fists",
  "Rock",
  "Knife",
  "Sword, pistol, bow",
  "Two-handed, rifle",
  "Crew served",
];
const ARMORS = ["None", "Flexible", "Metal", "Rigid metal", "High tech"];
const levels = (names: string[]) =>
  names.map((name, value) => ({ value, label: `${value} ${name}` }));

function fromAddress(): Values {
  const query = readQuery();
  const read = Object.entries(INPUTS).map(([key, { initial, min, max }]) => {
    const value = Number.parseInt(query.get(key) ?? "", 10);
    return [key, value >= min && value <= max ? value : initial];
  });
  return Object.fromEntries(read);
}

export default function Calculator() {
  const [values, setValues] = useState(fromAddress);
  const set = (key: Key) => (value: number | boolean) =>
    setValues({ ...values, [key]: Number(value) });
  const changed = Object.entries(values).filter(
    ([key, value]) => value !== INPUTS[key as Key].initial,
  );
  useQuery(changed.map((pair) => pair.map(String)));
  const roller = (prefix: string) =>
    Object.fromEntries(
      Object.keys(ROLLER_LABELS).map((key) => [key, values[(prefix + key) as Key]]),
    );
  const stepper = (key: Key, label: string) => (
    <Stepper
      key={key}
      label={label}
      min={INPUTS[key].min}
      max={INPUTS[key].max}
      value={values[key]}
      onChange={set(key)}
    />
  );
  const steppers = (prefix: string) =>
    Object.entries(ROLLER_LABELS).map(([key, label]) => stepper((prefix + key) as Key, label));
  const toggle = (key: Key, label: string) => (
    <Toggle label={label} checked={!!values[key]} onChange={set(key)} />
  );
  const { attack, target, weapon, armor } = values;
  const check = useTool<CheckAnswer>(
    "minimus",
    "check",
    attack ? null : { roller: roller(""), target },
  );
  const blow = useTool<AttackAnswer>(
    "minimus",
    "attack",
    attack
      ? {
          attacker: roller(""),
          defender: roller("d_"),
          weapon,
          armor,
          two_handed: !!values.two_handed,
          rounding: values.nearest ? "nearest" : "down",
          out_at: values.out_at_8 ? 8 : 9,
        }
      : null,
  );
  const error = check.error ?? blow.error;
  const kinds = [
    { value: 0, label: "A check" },
    { value: 1, label: "An attack" },
  ];
  return (
    <div class="stack">
      <Choices
        label="What is rolled"
        hideLabel
        options={kinds}
        value={attack}
        onChange={set("attack")}
      />
      <div class="grid" style={{ "--min": "18rem", alignItems: "start" }}>
        <Panel title="The odds" tone="accent">
          {error && <Notice tone="bad">{error}</Notice>}
          {check.data && (
            <>
              <OddsMeter chance={check.data.success} label={`To reach ${target}`} />
              <Modifiers modifiers={check.data.modifiers} total={check.data.bonus} />
              <h3>With one more bennie</h3>
              <OddsMeter chance={check.data.one_more_reroll} label="As a reroll" />
              {check.data.one_more_boost && (
                <OddsMeter chance={check.data.one_more_boost} label="As a boost, all scene" />
              )}
              <h3>Against each difficulty</h3>
              <Bars label="Against each difficulty" rows={check.data.targets} />
            </>
          )}
          {blow.data && (
            <>
              <OddsMeter
                chance={blow.data.hit}
                label={`To hit, ${signed(blow.data.attack)} against ${signed(blow.data.defense)}`}
              />
              <Outcomes outcomes={blow.data.outcomes} />
              <p class="muted small">Each side uses all its rerolls and keeps its best.</p>
            </>
          )}
        </Panel>
        <Panel title={attack ? "The attacker" : "The roll"}>
          <div class="row">
            {!attack && stepper("target", "Target number")}
            {steppers("")}
          </div>
          {!!attack && (
            <Choices
              label="Weapon level"
              options={levels(WEAPONS)}
              value={weapon}
              onChange={set("weapon")}
            />
          )}
        </Panel>
        {!!attack && (
          <Panel title="The defender">
            <div class="row">{steppers("d_")}</div>
            <Choices
              label="Armor level"
              options={levels(ARMORS)}
              value={armor}
              onChange={set("armor")}
            />
            {toggle("two_handed", "Holds a two-handed weapon or a rifle")}
            {toggle("nearest", "Table option: round to the nearest")}
            {toggle("out_at_8", "Table option: out of the fight from 8")}
          </Panel>
        )}
      </div>
    </div>
  );
}

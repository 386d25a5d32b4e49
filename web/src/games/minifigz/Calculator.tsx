import { Button, Chip, Choices, Notice, OddsMeter, readQuery, useAsync, useQuery } from "@shell";
import { UserMinus, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { CHARGE_BONUSES, DuelBounds } from "./constants.gen";
import { Working } from "./panels/attack/Odds";
import { KitPicker } from "./panels/kit/KitPicker";
import { TYPING_PAUSE_MS } from "./panels/kit/workshop";
import { askTool } from "./shared/tools";
import { labelled } from "./shared/words";
import type { Duel } from "./types.gen";
import "./armies/calculator.css";

const SITUATIONS = [
  ["thrown", "Throwing"],
  ["moved", "Moved this turn"],
  ["engaged", "Enemy in reach"],
  ["above", "From above"],
  ["cover", "Target in cover"],
] as const;
const CHARGES = [
  { value: null, label: "No" },
  ...labelled(CHARGE_BONUSES, { attack: "For attack", damage: "For damage" }),
];

function duelInAddress(): Duel {
  const query = readQuery();
  const attackers = query.getAll("attacker").slice(0, DuelBounds.attackers.maxItems);
  return {
    attackers: attackers.length ? attackers : ["rifle"],
    defender: query.get("defender") ?? "sword, helmet",
    charge: CHARGES.find(({ value }) => value === query.get("charge"))?.value,
    ...Object.fromEntries(SITUATIONS.map(([name]) => [name, query.has(name)])),
  };
}

function addressOf(duel: Duel) {
  return [
    ...duel.attackers.map((kit) => ["attacker", kit]),
    ["defender", duel.defender],
    ...SITUATIONS.filter(([name]) => duel[name]).map(([name]) => [name, "1"]),
    ...(duel.charge ? [["charge", duel.charge]] : []),
  ];
}

/** Kit against kit. The address holds the question, so a link shares it. */
export default function Calculator() {
  const [duel, setDuel] = useState(duelInAddress);
  const change = (edit: (old: Duel) => Partial<Duel>) =>
    setDuel((old) => ({ ...old, ...edit(old) }));
  const question = JSON.stringify(duel);
  useQuery(addressOf(duel));
  const { data, error } = useAsync(
    (signal) => askTool("duel", duel, signal),
    [question],
    TYPING_PAUSE_MS,
  );
  const team = duel.attackers.length > 1;
  return (
    <div class="fc">
      <div class="card fc-answer" role="status">
        {data?.odds ? (
          <OddsMeter chance={data.odds.kill.exact} label="Chance to kill" />
        ) : (
          "Chance to kill: …"
        )}
      </div>
      <div class="stack">
        {duel.attackers.map((kit, place) => (
          <KitPicker
            key={place}
            label={place ? "Partner's kit" : "Attacker's kit"}
            value={kit}
            side={0}
            onChange={(text) =>
              change(({ attackers }) => ({ attackers: attackers.with(place, text) }))
            }
          />
        ))}
        <Button
          kind="quiet"
          icon={team ? UserMinus : UserPlus}
          onClick={() =>
            change(({ attackers: [one] }) => ({ attackers: team ? [one] : [one, one] }))
          }
        >
          {team ? "Attack alone" : "Team up"}
        </Button>
        <KitPicker
          label="Defender's kit"
          value={duel.defender}
          side={1}
          onChange={(defender) => change(() => ({ defender }))}
        />
        <div class="row tight">
          {SITUATIONS.map(([name, label]) => (
            <Chip
              key={name}
              selected={!!duel[name]}
              onClick={() => change((old) => ({ [name]: !old[name] }))}
            >
              {label}
            </Chip>
          ))}
        </div>
        <Choices
          label="Charging"
          options={CHARGES}
          value={duel.charge ?? null}
          onChange={(charge) => change(() => ({ charge }))}
        />
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {data?.odds && (
        <div class="card stack">
          <h2>{data.odds.label}</h2>
          <Working odds={data.odds} names={team ? ["Attacker", "Partner"] : []} />
        </div>
      )}
    </div>
  );
}

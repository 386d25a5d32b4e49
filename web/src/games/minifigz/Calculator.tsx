import {
  Bars,
  Button,
  Chip,
  Choices,
  Modifiers,
  Notice,
  OddsMeter,
  TextField,
  useAsync,
} from "@shell";
import { UserMinus, UserPlus, Wrench } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Portrait } from "./art";
import { PartsBox } from "./builder/PartsBox";
import { ask, useWorkshop } from "./builder/workshop";
import type { AttackOdds, Duel, SquadSheet } from "./types.gen";
import "./builder/builder.css";
import "./builder/calculator.css";

const TYPING_PAUSE_MS = 80;
const SITUATIONS = [
  ["thrown", "Throwing"],
  ["moved", "Moved this turn"],
  ["engaged", "Enemy in reach"],
  ["above", "From above"],
  ["cover", "Target in cover"],
] as const;
const CHARGES = [
  { value: null, label: "No" },
  { value: "attack", label: "For attack" },
  { value: "damage", label: "For damage" },
] as const;

function duelInAddress(): Duel {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const attackers = query.getAll("attacker").slice(0, 2);
  return {
    attackers: attackers.length ? attackers : ["rifle"],
    defender: query.get("defender") ?? "sword, helmet",
    charge: CHARGES.find(({ value }) => value === query.get("charge"))?.value,
    ...Object.fromEntries(SITUATIONS.map(([name]) => [name, query.has(name)])),
  };
}

function keepInAddress(duel: Duel) {
  const query = new URLSearchParams([
    ...duel.attackers.map((kit) => ["attacker", kit]),
    ["defender", duel.defender],
    ...SITUATIONS.filter(([name]) => duel[name]).map(([name]) => [name, "1"]),
    ...(duel.charge ? [["charge", duel.charge]] : []),
  ]);
  history.replaceState(null, "", `${location.hash.split("?")[0]}?${query}`);
}

type FighterProps = {
  label: string;
  kit: string;
  found?: SquadSheet;
  side: number;
  onKit: (kit: string) => void;
};

function Fighter({ label, kit, found, side, onKit }: FighterProps) {
  const { workshop } = useWorkshop();
  const [picking, setPicking] = useState(false);
  const sheet = found?.sheet;
  return (
    <div class="card stack tight">
      <div class="fc-fighter">
        <div class="fb-plinth">
          {sheet && <Portrait look={sheet.look} side={side} size="100%" />}
        </div>
        <div class="stack tight">
          <TextField
            label={label}
            maxLength={600}
            spellcheck={false}
            autocapitalize="off"
            value={kit}
            error={found?.problem}
            onValue={onKit}
          />
          <Chip icon={Wrench} selected={picking} onClick={() => setPicking(!picking)}>
            Pick parts
          </Chip>
        </div>
      </div>
      {picking && workshop && sheet && (
        <PartsBox drawers={workshop.drawers} kit={kit} sheet={sheet} side={side} onKit={onKit} />
      )}
    </div>
  );
}

function Outcome({ odds }: { odds: AttackOdds }) {
  return (
    <div class="card stack fc-outcome">
      <h2>{odds.label}</h2>
      <div role="status">
        <OddsMeter chance={odds.kill.exact} label="Chance to kill" />
      </div>
      {odds.blocks_lost.length > 2 && (
        <Bars
          label="Blocks lost"
          rows={odds.blocks_lost.map(({ exact }, lost) => ({
            label: `${lost} ${lost === 1 ? "block" : "blocks"}`,
            chance: exact,
          }))}
        />
      )}
      {odds.swings.map((swing, place) => (
        <div key={place} class="stack tight">
          <OddsMeter chance={swing.hit.exact} label={`To hit with ${swing.weapon}`} />
          <dl class="fc-rolls">
            <dt>Attack: d6</dt>
            <dd>
              <Modifiers modifiers={swing.attack} />
            </dd>
            <dt>Defense: d6</dt>
            <dd>
              <Modifiers modifiers={swing.defense} />
            </dd>
            <dt>Damage: {swing.keep_lower ? "lower of 2d6" : `${swing.dice}d6`}</dt>
            <dd>
              <Modifiers modifiers={swing.damage} />
            </dd>
          </dl>
        </div>
      ))}
      <div class="row tight">
        The first block falls at {odds.needs} damage. <Modifiers modifiers={odds.armor} />
      </div>
    </div>
  );
}

/** Kit against kit. The address holds the question, so a link shares it. */
export default function Calculator() {
  const [duel, setDuel] = useState(duelInAddress);
  const change = (edit: (old: Duel) => Partial<Duel>) =>
    setDuel((old) => ({ ...old, ...edit(old) }));
  const question = JSON.stringify(duel);
  useEffect(() => keepInAddress(duel), [question]);
  const { data, error } = useAsync(
    (signal) => ask("duel", duel, signal),
    [question],
    TYPING_PAUSE_MS,
  );
  const team = duel.attackers.length > 1;
  return (
    <div class="fc">
      <div class="stack">
        {duel.attackers.map((kit, place) => (
          <Fighter
            key={place}
            label={place ? "Partner's kit" : "Attacker's kit"}
            kit={kit}
            found={data?.kits.slice(0, -1)[place]}
            side={0}
            onKit={(text) =>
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
        <Fighter
          label="Defender's kit"
          kit={duel.defender}
          found={data?.kits.at(-1)}
          side={1}
          onKit={(defender) => change(() => ({ defender }))}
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
      {data?.odds && <Outcome odds={data.odds} />}
    </div>
  );
}

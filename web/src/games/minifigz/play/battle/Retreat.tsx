/** An enemy is getting away, and this side may strike at it. */

import { Button, Chip, OfferButton } from "@shell";
import { Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { comparableOdds, Kill, WeaponChoices, Working } from "../../panels/attack/Odds";
import { Face } from "../../panels/figure/Face";
import { SpendPower } from "../../panels/figure/Powers";
import { StandingOrders } from "../../panels/turn/StandingOrders";
import { Card } from "../../shared/Card";
import { useLivePreview } from "../../shared/preview";
import { fullName, useBattle } from "../../table";
import type { Option, StepView } from "../../types.gen";

const pairing = ({ attackers, target }: Option) => `${attackers[0].figure} ${target}`;

export function Retreat({ step, tools }: { step: StepView; tools: ComponentChildren }) {
  const table = useBattle();
  const { view } = table;
  const asked = { type: "opportunity_attack", step: step.id } as const;
  const options = useLivePreview(asked, step.id).data?.options ?? [];
  const [pair, setPair] = useState<string>();
  const [weapon, setWeapon] = useState<string>();
  const best = options.find((each) => pairing(each) === pair) ?? options.at(0);
  const askedOfBest = best && {
    ...asked,
    attacker: { figure: best.attackers[0].figure },
    target: best.target,
  };
  const weapons = useLivePreview(askedOfBest ?? null, best && pairing(best)).data?.options ?? [];
  const choices = weapons.filter((each) => best && pairing(each) === pairing(best));
  const chosen = choices.find(({ odds }) => odds.label === weapon) ?? best;
  const name = (id: number) => view.figures[id].name;
  const strike = () =>
    chosen && table.send({ ...asked, attacker: chosen.attackers[0], target: chosen.target });
  return (
    <Card
      class="is-urgent"
      tools={tools}
      lead={<Face view={view} figure={view.figures[step.figure]} />}
      title={
        <>
          {fullName(view, step.figure)} is getting away
          <small>Whoever strikes uses up its attack this turn.</small>
        </>
      }
      actions={
        <>
          <OfferButton offer={table.offer("let_go")} />
          <Button kind="primary" icon={Swords} disabled={!chosen || table.busy} onClick={strike}>
            {chosen?.odds.swings[0]?.how === "thrown" ? "Throw" : "Strike"}
            {chosen && ` with ${name(chosen.attackers[0].figure)}`}
          </Button>
        </>
      }
    >
      {chosen && <Kill odds={chosen.odds} />}
      {options.length > 1 && (
        <fieldset class="fz-chips" aria-label="Who strikes">
          {options.map((each) => (
            <Chip
              key={pairing(each)}
              selected={each === best}
              onClick={() => setPair(pairing(each))}
            >
              {name(each.attackers[0].figure)} at {name(each.target)} · {comparableOdds(each.odds)}
            </Chip>
          ))}
        </fieldset>
      )}
      <WeaponChoices
        chosen={chosen?.odds}
        choices={choices}
        onPick={({ odds }) => setWeapon(odds.label)}
      />
      {chosen && <Working odds={chosen.odds} />}
      {chosen && (
        <SpendPower
          figure={view.figures[chosen.attackers[0].figure]}
          stats={["attack", "damage"]}
        />
      )}
      <StandingOrders side={step.side} />
    </Card>
  );
}

/** An attack that is aimed and not yet made: its odds, its choices, and the button. */

import { Button, Chip, IconButton, Notice } from "@shell";
import { Footprints, Swords, Users, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../../shared/Card";
import { useBattle } from "../../table";
import type { Attacker, FigureView, Target } from "../../types.gen";
import { Face } from "../figure/Face";
import { Stack } from "../figure/FigureCard";
import { SpendPower } from "../figure/Powers";
import { comparableOdds, Kill, WeaponChoices, Working } from "./Odds";

const FIRST_PARTNERS = 3;

type AttackCardProps = {
  figure: FigureView;
  target: FigureView;
  aimed?: Target;
  /** Why the attack cannot be made now, whatever its odds. */
  barred?: string;
  label?: string;
  onAttackers(attackers?: Attacker[]): void;
  onTarget(id?: number): void;
  onAttack(): void;
  /** Offered in place of an attack that cannot be made from here. */
  onCloseIn?(): void;
  /** Drawn above and below the odds. */
  before?: ComponentChildren;
  children?: ComponentChildren;
};

export function AttackCard({ figure, target, aimed, barred, ...props }: AttackCardProps) {
  const table = useBattle();
  const { view } = table;
  const attack = aimed?.attack;
  const names = attack?.attackers.map((each) => view.figures[each.figure].name) ?? [figure.name];
  const partners = aimed?.team_ups ?? [];
  const [everyone, setEveryone] = useState(false);
  const why = aimed?.why_not || barred;
  return (
    <Card
      class="fz-attack"
      side={figure.side}
      lead={<Face view={view} figure={target} />}
      title={
        <>
          <small>{names.join(" and ")} against </small>
          {target.name}
        </>
      }
      tools={
        <>
          {aimed && !attack && props.onCloseIn ? (
            <Button kind="primary" icon={Footprints} onClick={props.onCloseIn}>
              Move closer
            </Button>
          ) : (
            <Button
              kind="primary"
              class="fz-strike"
              icon={Swords}
              disabled={!attack || !!barred || table.busy}
              onClick={props.onAttack}
            >
              {props.label ?? (attack?.odds.swings[0]?.how === "thrown" ? "Throw" : "Attack")}
            </Button>
          )}
          <IconButton
            icon={X}
            size="small"
            label="Cancel the attack"
            onClick={() => props.onTarget()}
          />
        </>
      }
    >
      {props.before}
      {why && <Notice>{why}</Notice>}
      {attack && <Kill odds={attack.odds} />}
      <WeaponChoices
        chosen={attack?.odds}
        choices={[...(aimed?.others ?? []), ...(attack ? [attack] : [])]}
        onPick={({ attackers }) => props.onAttackers(attackers)}
      />
      {(names.length > 1 || partners.length > 0) && (
        <fieldset class="fz-chips" aria-label="Team up">
          <span class="fz-chips-name">
            <Users aria-hidden="true" /> Team up
          </span>
          {names.length > 1 && (
            <Chip selected onClick={() => props.onAttackers()}>
              With {names[1]}
            </Chip>
          )}
          {partners.slice(0, everyone ? undefined : FIRST_PARTNERS).map(({ attackers, odds }) => (
            <Chip key={attackers[1].figure} onClick={() => props.onAttackers(attackers)}>
              With {view.figures[attackers[1].figure].name} · {comparableOdds(odds)}
            </Chip>
          ))}
          {!everyone && partners.length > FIRST_PARTNERS && (
            <Chip onClick={() => setEveryone(true)}>{partners.length - FIRST_PARTNERS} more</Chip>
          )}
        </fieldset>
      )}
      <Stack figure={target} onPick={props.onTarget} />
      {attack && <Working odds={attack.odds} names={names} />}
      {attack && !barred && <SpendPower figure={figure} stats={["attack", "damage"]} />}
      {props.children}
    </Card>
  );
}

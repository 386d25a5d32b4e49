/** An attack between listed figures: what to roll, and how it ended. */

import { Button, Chip, counted, IconButton, listed, Notice } from "@shell";
import { Dices, Users, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Kill, WeaponChoices, Working } from "../../panels/attack/Odds";
import { Face } from "../../panels/figure/Face";
import { Stack } from "../../panels/figure/FigureCard";
import { SpendPower } from "../../panels/figure/Powers";
import { Card } from "../../shared/Card";
import { useLivePreview } from "../../shared/preview";
import { useBattle } from "../../table";
import type { Attacker, Ending, FigureView, Toggles as Said } from "../../types.gen";
import { Call } from "./Call";
import { Toggles } from "./Toggles";

type Props = {
  figure: FigureView;
  target: FigureView;
  onTarget(id?: number): void;
  onDone(): void;
};

function wordsFor({ result, blocks_lost }: Ending) {
  if (result === "survived") return blocks_lost ? `−${counted(blocks_lost, "block")}` : "Survived";
  return result === "down" ? "Down" : "Missed";
}

/** Its switches are about this one target, so give it a `key` of both figures. */
export function FloorAttack({ figure, target, onTarget, onDone }: Props) {
  const table = useBattle();
  const { view } = table;
  const inTurn = view.phase === "attack" && !!figure.ready;
  const [opportunity, setOpportunity] = useState(!inTurn);
  const [attackers, setAttackers] = useState<Attacker[]>([{ figure: figure.id }]);
  const asked = { attackers, target: target.id, opportunity };
  const { data, error, fresh } = useLivePreview({ type: "report_attack", ...asked });
  const attack = data?.aimed.attack;
  const why = error || data?.aimed.why_not || data?.why_not;
  const names = attackers.map((each) => view.figures[each.figure].name);
  const partners = data?.aimed.team_ups ?? [];
  const waiting = !fresh || !attack || !!why || table.busy;

  const report = async (ending: Ending) =>
    (await table.send({ type: "report_attack", ...asked, ...ending })) && onDone();
  const roll = async () =>
    attack &&
    (await table.send({ type: "attack", ...asked, attackers: attack.attackers })) &&
    onDone();

  function say(place: number, toggles: Said) {
    const { id, moved } = view.figures[attackers[place].figure];
    if (moved && !toggles.moved) table.send({ type: "correct", figure: id, moved: false });
    setAttackers(attackers.with(place, { figure: id, toggles }));
  }

  const { real_dice } = view.rules;
  const dice = (
    <Button kind={real_dice ? "plain" : "primary"} icon={Dices} disabled={waiting} onClick={roll}>
      {real_dice ? "Type the dice" : "Roll the attack"}
    </Button>
  );
  const wounds = data?.call?.endings.some((each) => each.result === "survived" && each.blocks_lost);
  const thrown = attack?.odds.swings.filter(({ how }) => how === "thrown") ?? [];
  const endings = data?.call?.endings.map((ending) => (
    <Button
      key={wordsFor(ending)}
      kind={ending.result === "down" ? "primary" : "plain"}
      disabled={waiting}
      onClick={() => report(ending)}
    >
      {wordsFor(ending)}
      {wounds && ending.result === "survived" && !ending.blocks_lost && <small> unhurt</small>}
    </Button>
  ));
  return (
    <Card
      class="fz-called"
      side={figure.side}
      lead={
        <>
          <Face view={view} figure={figure} />
          <Face view={view} figure={target} />
        </>
      }
      title={
        <>
          <small>
            {names.join(" and ")} against {opportunity && "the fleeing "}
          </small>
          {target.name}
        </>
      }
      tools={<IconButton icon={X} label="Cancel the attack" onClick={() => onTarget()} />}
      actions={real_dice ? endings : dice}
    >
      {why && <Notice>{why}</Notice>}
      {!inTurn && view.phase === "attack" && (
        <Notice>
          It is {view.sides[view.active ?? 0].name}'s go. {figure.name} can strike only if{" "}
          {target.name} runs away.
        </Notice>
      )}
      {data?.call && <Call call={data.call} />}
      {thrown.length > 0 && (
        <p class="fz-hint">This throws away the {listed(thrown.map(({ weapon }) => weapon))}.</p>
      )}
      {attackers.map(
        (attacker, place) =>
          data?.toggles[place] && (
            <div key={attacker.figure}>
              {attackers.length > 1 && <b>{names[place]}</b>}
              <Toggles
                label={`How ${names[place]} stands`}
                value={(!fresh && attacker.toggles) || data.toggles[place]}
                onChange={(toggles) => say(place, toggles)}
              />
            </div>
          ),
      )}
      <WeaponChoices
        chosen={attack?.odds}
        choices={[...(data?.aimed.others ?? []), ...(attack ? [attack] : [])]}
        onPick={(choice) =>
          setAttackers(
            choice.attackers.map((each, place) => ({ ...each, toggles: data?.toggles[place] })),
          )
        }
      />
      {(names.length > 1 || partners.length > 0) && (
        <fieldset class="fz-chips" aria-label="Team up">
          <span class="fz-chips-name">
            <Users aria-hidden="true" /> Team up
          </span>
          {names.length > 1 ? (
            <Chip selected onClick={() => setAttackers([attackers[0]])}>
              With {names[1]}
            </Chip>
          ) : (
            partners.map(({ attackers: [, { figure: id }] }) => (
              <Chip key={id} onClick={() => setAttackers([attackers[0], { figure: id }])}>
                With {view.figures[id].name}
              </Chip>
            ))
          )}
        </fieldset>
      )}
      <Stack figure={target} onPick={onTarget} />
      {attackers.map((each) => (
        <SpendPower
          key={each.figure}
          figure={view.figures[each.figure]}
          stats={["attack", "damage"]}
        />
      ))}
      <SpendPower figure={target} stats={["defense", "armor"]} />
      <div class="row tight">
        {real_dice && dice}
        {inTurn && names.length === 1 && (
          <Chip selected={opportunity} onClick={() => setOpportunity(!opportunity)}>
            It is running away
          </Chip>
        )}
      </div>
      {attack && (
        <>
          <Kill odds={attack.odds} />
          <Working odds={attack.odds} names={names} />
        </>
      )}
    </Card>
  );
}

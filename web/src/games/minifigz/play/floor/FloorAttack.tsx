/** An attack between two listed figures. Out of turn it is an opportunity attack. */

import { Chip } from "@shell";
import { useState } from "preact/hooks";
import { AttackCard } from "../../panels/attack/AttackCard";
import { useLivePreview } from "../../shared/preview";
import { canShoot, useBattle } from "../../table";
import type { Attacker, FigureView } from "../../types.gen";
import { Toggles } from "./Toggles";

type Props = {
  figure: FigureView;
  target: FigureView;
  onTarget(id?: number): void;
  onDone(): void;
};

export function FloorAttack({ figure, target, onTarget, onDone }: Props) {
  const table = useBattle();
  const { view } = table;
  const inTurn = view.phase === "attack" && !!figure.ready;
  const [opportunity, setOpportunity] = useState(!inTurn);
  const [attackers, setAttackers] = useState<Attacker[]>([
    { figure: figure.id, toggles: { distant: canShoot(view, figure) && inTurn } },
  ]);
  const command = { type: "attack", attackers, target: target.id, opportunity } as const;
  const { data, error } = useLivePreview(command, target.id);
  const plain = ({ figure, toggles }: Attacker) => ({ figure, toggles });
  return (
    <AttackCard
      {...{ figure, target, onTarget }}
      aimed={data?.targets[0]}
      barred={error || data?.why_not}
      label={opportunity ? "Strike" : undefined}
      onAttackers={(chosen) => setAttackers(chosen ?? [plain(attackers[0])])}
      onAttack={async () => (await table.send(command)) && onDone()}
      before={
        <>
          {attackers.map((attacker, place) => {
            const { name, moved } = view.figures[attacker.figure];
            return (
              <div key={attacker.figure}>
                {attackers.length > 1 && <b>{name}</b>}
                <Toggles
                  label={`How ${name} stands`}
                  value={attacker.toggles ?? {}}
                  moved={moved}
                  onChange={(toggles) =>
                    setAttackers(attackers.with(place, { figure: attacker.figure, toggles }))
                  }
                />
              </div>
            );
          })}
          <div class="fz-chips">
            <Chip selected={opportunity} onClick={() => setOpportunity(!opportunity)}>
              The target is running away
            </Chip>
          </div>
        </>
      }
    />
  );
}

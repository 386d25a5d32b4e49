import { Chip, cx } from "@shell";
import { Clock, Crosshair, Crown, EyeOff, Feather, Flag } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Portrait } from "../art/Portrait";
import { Conditions, HitPoints } from "../art/Vitals";
import { useD20 } from "../table";
import type { GmMonsterView, MonsterView } from "../types.gen";

type Props = {
  monster: MonsterView & Partial<GmMonsterView>;
  /** How many alike this card stands for. */
  count?: number;
  aim?: string;
  selected?: boolean;
  onTap?: () => void;
  children?: ComponentChildren;
};

export function MonsterCard({ monster, count = 1, aim, selected, onTap, children }: Props) {
  const { fight } = useD20().view;
  const { hp, size, hidden, arrives } = monster;
  const look = cx(
    !hp && "is-beaten",
    size > 1 && "is-ego",
    monster.in_sight === false && "is-unseen",
    hp < monster.max_hp && "is-wounded",
  );
  return (
    <li class={cx("d20-monster", look, selected && "is-selected")}>
      <div class="d20-face">
        <Portrait key={hp} of={monster} />
        <b class="display" title={monster.label}>
          {monster.label}
          {count > 1 && ` ×${count}`}
        </b>
        {hp ? <HitPoints hp={hp} max={monster.max_hp} /> : <small>Defeated</small>}
        {hp > 0 && (
          <div class="d20-tags">
            {!fight && <small class="num">Level {monster.level}</small>}
            <small class="num">
              Armor {monster.armor_class} · Save {monster.save}
            </small>
            {size > 1 && <Chip icon={Crown}>Fights like {size}</Chip>}
            {hidden && <Chip icon={EyeOff}>Hidden</Chip>}
            {monster.when && <Chip>If {monster.when}</Chip>}
            {!!arrives && <Chip icon={Clock}>After round {arrives}</Chip>}
            {monster.out_of_reach && <Chip icon={Feather}>Out of reach</Chip>}
            {monster.challenged && (
              <Chip icon={Flag} tone="accent">
                Challenged
              </Chip>
            )}
            <Conditions of={monster.conditions} />
          </div>
        )}
        {onTap && (
          <button type="button" class="d20-aim d20-cover" aria-pressed={selected} onClick={onTap}>
            {selected && <Crosshair aria-hidden="true" />}
            <span class="sr-only">Target {monster.label}: </span>
            {aim}
          </button>
        )}
      </div>
      {children}
    </li>
  );
}

/** An attack between two kits, for when no armies have been entered. */

import { Button, Chip, Notice } from "@shell";
import { ArrowUpDown, Dices, Users } from "lucide-preact";
import { RANGED_GADGETS } from "../../constants.gen";
import { Kill, WeaponChoices, Working } from "../../panels/attack/Odds";
import { KitPicker } from "../../panels/kit/KitPicker";
import { useLivePreview } from "../../shared/preview";
import { useBattle } from "../../table";
import type { QuickAttackCommand, Striker } from "../../types.gen";
import { Call } from "./Call";
import { LastResult } from "./LastResult";
import { Toggles } from "./Toggles";

export const FIRST_QUICK_ATTACK: QuickAttackCommand = {
  type: "quick_attack",
  attackers: [{ kit: "sword" }],
  defender: "minifig",
};
const orBare = (kit: string) => kit.trim() || "minifig";

const COMMON = ["minifig", "sword", "sword, shield", "spear", "axe", "bow", "pistol", "rifle"];

type KitProps = {
  label: string;
  side: number;
  kit: string;
  onKit(kit: string, distant?: boolean): void;
};

function Kit({ label, side, kit, onKit }: KitProps) {
  return (
    <>
      <KitPicker label={label} side={side} value={kit} onChange={onKit} />
      <fieldset class="fz-chips" aria-label={`Common kits: ${label}`}>
        {COMMON.map((common) => (
          <Button
            key={common}
            size="small"
            onClick={() =>
              onKit(
                common,
                RANGED_GADGETS.some((gadget) => gadget === common),
              )
            }
          >
            {common}
          </Button>
        ))}
      </fieldset>
    </>
  );
}

/** Cover, height and a charge are about one target, so they do not carry over to the next. */
const forNextTarget = ({ kit, uses, toggles = {} }: Striker): Striker => ({
  kit,
  uses,
  toggles: { distant: toggles.distant, moved: toggles.moved, engaged: toggles.engaged },
});

type Props = { asked: QuickAttackCommand; onChange(asked: QuickAttackCommand): void };

export function QuickAttack({ asked, onChange }: Props) {
  const table = useBattle();
  const { attackers, defender, fleeing } = asked;
  const change = (changes: Partial<QuickAttackCommand>) => onChange({ ...asked, ...changes });
  const alter = (place: number, striker: Striker) =>
    change({ attackers: attackers.with(place, striker) });
  const command = {
    ...asked,
    attackers: attackers.map((each) => ({ ...each, kit: orBare(each.kit) })),
    defender: orBare(defender),
  };
  const { data, error, fresh } = useLivePreview(command);
  const team = attackers.length > 1;
  const [first] = attackers;
  const { real_dice } = table.view.rules;
  return (
    <div class="fz-quick">
      <div class="fz-quick-kits">
        {attackers.map(({ kit, toggles }, place) => (
          <div key={place} class="fz-side">
            <Kit
              label={place ? "Partner" : "Attacker"}
              side={0}
              kit={kit}
              onKit={(kit, distant = toggles?.distant) =>
                alter(place, { kit, toggles: { distant } })
              }
            />
          </div>
        ))}
        <div class="fz-side">
          <Kit
            label="Defender"
            side={1}
            kit={defender}
            onKit={(defender) =>
              change({ defender, fleeing: false, attackers: attackers.map(forNextTarget) })
            }
          />
          {/* The switches follow the kits, since choosing a kit clears them. */}
          {attackers.map((striker, place) => {
            const { kit, toggles = {} } = striker;
            const choices = data?.choices[place] ?? [];
            const settled = choices.find(
              ({ uses, charge }) =>
                JSON.stringify([uses, charge]) === JSON.stringify([striker.uses, striker.charge]),
            );
            const label = place ? "Partner" : "Attacker";
            return (
              <div key={place} class="fz-quick-switches">
                {team && <b>{label}</b>}
                <Toggles
                  label={`How the ${label.toLowerCase()} stands`}
                  value={(fresh && data?.toggles[place]) || toggles}
                  onChange={(toggles) => alter(place, { kit, toggles })}
                />
                <WeaponChoices
                  chosen={team ? (settled ?? choices[0])?.odds : data?.odds}
                  choices={choices}
                  onPick={({ uses, charge }) => alter(place, { kit, toggles, uses, charge })}
                />
              </div>
            );
          })}
          <div class="row tight">
            <Chip selected={!!fleeing} onClick={() => change({ fleeing: !fleeing })}>
              It is running away
            </Chip>
            <Chip
              icon={Users}
              selected={team}
              onClick={() =>
                change({ attackers: team ? [first] : [first, ...FIRST_QUICK_ATTACK.attackers] })
              }
            >
              Team up
            </Chip>
            <Button
              size="small"
              icon={ArrowUpDown}
              onClick={() => change({ attackers: [{ kit: defender }], defender: first.kit })}
            >
              Swap
            </Button>
          </div>
          {data && <Kill odds={data.odds} />}
          {data && <Working odds={data.odds} names={team ? ["Attacker", "Partner"] : []} />}
        </div>
      </div>
      <div class="action-bar fz-quick-roll">
        <LastResult quick />
        <div class="grow">
          {error ? <Notice>{error}</Notice> : data && <Call call={data.call} />}
        </div>
        <Button
          kind={real_dice ? "plain" : "primary"}
          icon={Dices}
          disabled={!data || !table.can("quick_attack") || table.busy}
          onClick={async () =>
            (await table.send(command)) &&
            change({ fleeing: false, attackers: attackers.map(forNextTarget) })
          }
        >
          {real_dice ? "Type the dice" : "Roll the attack"}
        </Button>
      </div>
    </div>
  );
}

/** Using a special ability: to learn or declare, to heal, or against another. */

import { Button, Dialog, OfferButton, RuleLink, SeenBy, TextField, Toggle, useForm } from "@shell";
import { HeartPulse, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import { UseAbilityCommandBounds } from "../../constants.gen";
import { PayFrom } from "../../parts/pieces";
import { price, usesLeft } from "../../parts/words";
import { useMinimus } from "../../table";
import type { AbilityView, ActorView } from "../../types.gen";

export type Props = { actor: ActorView; ability: AbilityView; onClose: () => void };

export default function AbilityDialog({ actor, ability, onClose }: Props) {
  const { table, view, othersThan } = useMinimus();
  // The scene that it was opened in, so that the GM's next scene takes no words away.
  const [scene] = useState(view.scene?.id);
  const words = useForm(`ability:${scene}:${actor.id}:${ability.name}`, "");
  const text = words.value;
  const [asDetail, setAsDetail] = useState(false);
  const [goals, setGoals] = useState<string[]>([]);
  const shared = { actor: actor.id, ability: ability.name };
  const others = othersThan(actor);
  const rivals = others.filter(({ opposable }) => opposable);
  const patients = ability.heal_all_cost
    ? [actor, ...others].filter(({ id }) => table.can("heal", { actor: actor.id, patient: id }))
    : [];
  // It names the price on the button, whichever bennies are to pay it.
  const answers = table.offer("use_ability", { actor: actor.id })?.command.answers as
    | string
    | undefined;
  const declared = { text, as_detail: asDetail && !!view.scene };
  const use = async () => {
    if (await words.send({ type: "use_ability", ...shared, ...declared, goals, answers }))
      onClose();
  };
  const makeAtWill = async () => {
    if (await table.send({ type: "make_at_will", ...shared, goals })) onClose();
  };
  const oppose = async (against: string, their_ability: string) => {
    const command = { ...shared, ...declared, against, their_ability };
    if (!(await table.send({ type: "oppose_ability", ...command }))) return;
    words.discard();
    onClose();
  };
  return (
    <Dialog
      title={ability.name}
      onClose={onClose}
      footer={
        <>
          <SeenBy who="everyone" />
          {actor.hidden && <small>It reveals {actor.name}.</small>}
          <Button kind="primary" icon={Zap} disabled={table.busy} onClick={use}>
            Use it ({usesLeft(ability)})
          </Button>
        </>
      }
    >
      <div class="stack">
        <p class="muted">
          Use it to find something out, or to say what is true here. It needs no roll. To ignore a
          wound, choose it as you roll instead. <RuleLink rule="abilities" />
        </p>
        <TextField
          label="What happens"
          placeholder="Optional, if you say it aloud"
          {...UseAbilityCommandBounds.text}
          value={text}
          onValue={words.set}
          error={words.problem}
        />
        {view.scene && text.trim() && (
          <Toggle label="Make it a detail of the scene" checked={asDetail} onChange={setAsDetail} />
        )}
        {(ability.fee > 0 || ability.may_be_at_will || patients.length > 0) && (
          <PayFrom actor={actor} value={goals} onChange={setGoals} />
        )}
        {patients.map((patient) => (
          <Healing
            key={patient.id}
            actor={actor}
            ability={ability}
            patient={patient}
            goals={goals}
            onClose={onClose}
          />
        ))}
        {ability.may_be_at_will && (
          <Button onClick={makeAtWill}>
            Make it free all evening{price(ability.at_will_cost)}
          </Button>
        )}
        {rivals.length > 0 && (
          <details class="mm-fold">
            <summary>Pit it against another ability</summary>
            <div class="row tight">
              {rivals.flatMap((rival) =>
                rival.abilities.map(({ name }) => (
                  <Button key={rival.id + name} size="small" onClick={() => oppose(rival.id, name)}>
                    {rival.name}'s {name}
                  </Button>
                )),
              )}
            </div>
          </details>
        )}
      </div>
    </Dialog>
  );
}

type HealingProps = Props & { patient: ActorView; goals: string[] };

function Healing({ actor, ability, patient, goals, onClose }: HealingProps) {
  const { table } = useMinimus();
  const offers = table.offersOf("heal", { actor: actor.id, patient: patient.id });
  const healOne = offers.find(({ blanks }) => blanks?.some(({ field }) => field === "wound"));
  const healAll = offers.find((offer) => offer !== healOne);
  return (
    <div class="row tight">
      <b>{patient.name}</b>
      {patient.wounds.map((wound) => (
        <OfferButton
          key={wound.id}
          offer={healOne}
          fields={{ wound: wound.id, goals }}
          icon={HeartPulse}
          size="small"
          onDone={onClose}
        >
          Heal level {wound.level}
          {price(ability.fee)}
        </OfferButton>
      ))}
      <OfferButton offer={healAll} fields={{ goals }} size="small" onDone={onClose}>
        Heal all{price(ability.heal_all_cost ?? 0)}
      </OfferButton>
    </div>
  );
}

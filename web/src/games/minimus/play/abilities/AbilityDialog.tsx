/** Using a special ability: to learn or declare, to heal, or against another. */

import { Button, Dialog, OfferButton, RuleLink, SeenBy, TextField, Toggle, useForm } from "@shell";
import { HeartPulse, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import { PayFrom } from "../../parts/pieces";
import { form, LINE, price, useMinimus, usesLeft } from "../../table";
import type { AbilityView, ActorView } from "../../types.gen";

export function AbilityDialog(props: {
  actor: ActorView;
  ability: AbilityView;
  onClose: () => void;
}) {
  const { actor, ability, onClose } = props;
  const { table, view, othersThan } = useMinimus();
  // The scene that it was opened in, so that the GM's next scene takes no words away.
  const [scene] = useState(view.scene?.id);
  const words = useForm(`ability:${scene}:${actor.id}:${ability.name}`, "");
  const text = words.value;
  const [as_detail, setAsDetail] = useState(false);
  const [goals, setGoals] = useState<string[]>([]);
  const shared = { actor: actor.id, ability: ability.name };
  const others = othersThan(actor);
  const rivals = others.filter((each) => each.abilities.length && each.condition === "able");
  const heals = ability.heal_all_cost
    ? [actor, ...others].filter(({ wounds }) => wounds.length)
    : [];
  // It names the prices on these buttons, whichever bennies are to pay them.
  const answers = table.offer("use_ability", { actor: actor.id })?.command.answers as
    | string
    | undefined;
  const declared = { text, as_detail: as_detail && !!view.scene };
  const finish = () => {
    words.discard();
    onClose();
  };
  const mayBeAtWill = ability.may_be_at_will;
  const use = async () => {
    if (await words.send({ type: "use_ability", ...shared, ...declared, goals, answers }))
      onClose();
  };
  const heal = (patient: string, wound?: string) =>
    form({ type: "heal", actor: actor.id, patient, wound, goals, answers }, "");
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
          Learn something, or declare something true. To shrug off a penalty, choose it when you
          roll. <RuleLink rule="abilities" />
        </p>
        <TextField
          label="What happens"
          placeholder="Optional, if you say it aloud"
          maxLength={LINE}
          value={text}
          onValue={words.set}
          error={words.problem}
        />
        {view.scene && text.trim() && (
          <Toggle
            label="Make it a detail of the scene"
            checked={as_detail}
            onChange={setAsDetail}
          />
        )}
        {(ability.fee > 0 || mayBeAtWill || heals.length > 0) && (
          <PayFrom actor={actor} value={goals} onChange={setGoals} />
        )}
        {heals.map(({ id, name, wounds }) => (
          <div key={id} class="row tight">
            <b>{name}</b>
            {wounds.map((wound) => (
              <OfferButton
                key={wound.id}
                offer={heal(id, wound.id)}
                icon={HeartPulse}
                size="small"
                onDone={onClose}
              >
                Heal level {wound.level}
                {price(ability.fee)}
              </OfferButton>
            ))}
            <OfferButton offer={heal(id)} size="small" onDone={onClose}>
              Heal all{price(ability.heal_all_cost ?? 0)}
            </OfferButton>
          </div>
        ))}
        {mayBeAtWill && (
          <OfferButton
            offer={form(
              { type: "make_at_will", ...shared, goals },
              `Make it at will tonight${price(ability.at_will_cost)}`,
            )}
            onDone={onClose}
          />
        )}
        {rivals.length > 0 && !view.bidders.length && (
          <details class="mm-fold">
            <summary>Pit it against another ability</summary>
            <div class="row tight">
              {rivals.flatMap(({ id: against, name, abilities }) =>
                abilities.map(({ name: their_ability }) => (
                  <OfferButton
                    key={against + their_ability}
                    size="small"
                    onDone={finish}
                    offer={form(
                      { type: "oppose_ability", ...shared, ...declared, against, their_ability },
                      `${name}'s ${their_ability}`,
                    )}
                  />
                )),
              )}
            </div>
          </details>
        )}
      </div>
    </Dialog>
  );
}

/** Using a special ability, opposing one, and the sealed bids that settle it. */

import {
  Button,
  Dialog,
  Modifiers,
  Notice,
  OfferButton,
  Panel,
  RuleLink,
  Secret,
  Stepper,
  TextField,
  Toggle,
  useDraft,
  usePreview,
  useStored,
} from "@shell";
import { HeartPulse, Lock, Zap } from "lucide-preact";
import { useState } from "preact/hooks";
import { DetailPicker, PayFrom, stillUsable } from "../pieces";
import { bennies, form, LINE, pick, useMinimus } from "../table";
import type { AbilityView, ActorView, UseView } from "../types.gen";
import { useAttention } from "./attention";
import { Prompt } from "./Prompts";

export const usesLeft = ({ at_will, free_uses, fee }: AbilityView) =>
  at_will ? "at will" : fee ? bennies(fee) : `${free_uses} free`;

const abilitiesOf = ({ abilities }: ActorView) =>
  Object.fromEntries(abilities.map(({ name }) => [name, name]));

export function AbilityDialog(props: {
  actor: ActorView;
  ability: AbilityView;
  onClose: () => void;
}) {
  const { actor, ability, onClose } = props;
  const { table, view, othersThan } = useMinimus();
  const [text, setText, clear] = useDraft(`ability:${actor.id}:${ability.name}`);
  const [as_detail, setAsDetail] = useState(false);
  const [goals, setGoals] = useState<string[]>([]);
  const shared = { actor: actor.id, ability: ability.name };
  const others = othersThan(actor);
  const rivals = others.filter((each) => each.abilities.length && each.condition === "able");
  const heals = /^healing/i.test(ability.name)
    ? [actor, ...others].filter((each) => each.wounds.length)
    : [];
  const mayBeAtWill = ability.may_be_at_will;
  const use = async () => {
    if (!(await table.send({ type: "use_ability", ...shared, text, as_detail, goals }))) return;
    clear();
    onClose();
  };
  const heal = (patient: string, wound?: string) =>
    form({ type: "heal", actor: actor.id, patient, wound, goals }, "");
  return (
    <Dialog
      title={ability.name}
      onClose={onClose}
      footer={
        <Button kind="primary" icon={Zap} disabled={table.busy} onClick={use}>
          Use it ({usesLeft(ability)})
        </Button>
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
          onValue={setText}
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
              </OfferButton>
            ))}
            <OfferButton offer={heal(id)} size="small" onDone={onClose}>
              Heal all, for 2 bennies
            </OfferButton>
          </div>
        ))}
        {mayBeAtWill && (
          <OfferButton
            offer={form(
              { type: "make_at_will", ...shared, goals },
              "Make it at will tonight, for 3 bennies",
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
                    onDone={onClose}
                    offer={form(
                      { type: "oppose_ability", ...shared, against, their_ability },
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

/** The latest use, which can be opposed or vetoed. The GM can reach earlier ones too. */
export function Uses() {
  const { view, gm } = useMinimus();
  const [latest, ...earlier] = view.uses;
  if (!latest) return null;
  return (
    <>
      <Use use={latest} />
      {gm && earlier.length > 0 && (
        <details class="mm-fold">
          <summary>Earlier abilities in this scene</summary>
          {earlier.map((use) => (
            <Use key={use.id} use={use} />
          ))}
        </details>
      )}
    </>
  );
}

function Use({ use }: { use: UseView }) {
  const { table, view, gm, mine, nameOf } = useMinimus();
  const able = (gm ? view.npcs : mine ? [mine] : []).filter(
    ({ id, abilities, condition }) => id !== use.actor && abilities.length && condition === "able",
  );
  const answer = {
    type: "oppose_ability",
    against: use.actor,
    their_ability: use.ability,
    use: use.id,
  } as const;
  return (
    <Prompt
      icon={Zap}
      says={
        <>
          <b>
            {nameOf(use.actor)}: {use.ability}
          </b>{" "}
          {use.text}
        </>
      }
    >
      {use.opposable &&
        !view.bidders.length &&
        view.round?.phase !== "trading" &&
        able.map((who) => (
          <OfferButton
            key={who.id}
            size="small"
            offer={form(
              { ...answer, actor: who.id },
              gm ? `Oppose as ${who.name}` : "Oppose it",
              pick("ability", "With", abilitiesOf(who)),
            )}
            fields={who.abilities.length === 1 ? { ability: who.abilities[0].name } : undefined}
          />
        ))}
      <OfferButton offer={table.offer("veto", { use: use.id })} size="small" kind="quiet" />
    </Prompt>
  );
}

export function Bids() {
  const { table, view, actor, nameOf } = useMinimus();
  const ref = useAttention<HTMLDivElement>(table.can("seal_bid"));
  if (!view.bidders.length) return null;
  const bidder = actor(table.offer("seal_bid")?.command.actor as string | undefined);
  return (
    <div ref={ref}>
      <Panel title="Abilities in opposition" icon={Zap} rule="bids" tone="accent">
        <div class="mm-bidders">
          {view.bidders.map((each) => (
            <div key={each.actor}>
              <span class="eyebrow">{nameOf(each.actor)}</span>
              <b class="display">{each.ability}</b>
              <span class="small">
                {each.sealed ? (
                  <>
                    <Lock aria-hidden="true" /> Sealed
                  </>
                ) : (
                  "Thinking…"
                )}
              </span>
              {each.bennies !== null && <Secret label="Your bid">{bennies(each.bennies)}</Secret>}
            </div>
          ))}
        </div>
        {bidder && <Bid key={bidder.id} actor={bidder} />}
        <OfferButton offer={table.offer("open_bids")} kind="quiet" size="small" />
      </Panel>
    </div>
  );
}

const NO_BID = { bennies: 0, text: "", details: [] as string[], goals: [] as string[] };

function Bid({ actor }: { actor: ActorView }) {
  const { table } = useMinimus();
  const [bid, setBid] = useStored(`bid:${actor.id}`, NO_BID);
  const set = (change: Partial<typeof NO_BID>) => setBid({ ...bid, ...change });
  const goals = actor.goals.filter(({ id }) => bid.goals.includes(id));
  const most = goals.reduce((sum, goal) => sum + goal.bennies, actor.bennies);
  const command = {
    type: "seal_bid",
    actor: actor.id,
    bennies: Math.min(bid.bennies, most),
    details: stillUsable(actor, bid.details),
    goals: goals.map(({ id }) => id),
  } as const;
  const { data, error } = usePreview(table, command);
  const seal = async () => {
    if (await table.send({ ...command, text: bid.text })) setBid(NO_BID);
  };
  return (
    <div class="stack">
      <TextField
        label={`What ${actor.name} does`}
        placeholder="Optional, if you say it aloud"
        maxLength={LINE}
        value={bid.text}
        onValue={(text) => set({ text })}
      />
      <DetailPicker
        actor={actor}
        worth="+1 for every two"
        value={bid.details}
        onChange={(details) => set({ details })}
      />
      <Stepper
        label="Bennies to bid"
        min={0}
        max={most}
        value={command.bennies}
        onChange={(count) => set({ bennies: count })}
      />
      <PayFrom actor={actor} value={bid.goals} onChange={(chosen) => set({ goals: chosen })} />
      {error && !table.busy && <Notice tone="warn">{error}</Notice>}
      {data && (
        <div class="row tight">
          <Modifiers modifiers={data.modifiers} total={data.strength} />
          <span class="muted small">You pay {bennies(data.cost)}, and only if you win.</span>
        </div>
      )}
      <Button kind="primary" icon={Lock} onClick={seal}>
        Seal the bid
      </Button>
    </div>
  );
}

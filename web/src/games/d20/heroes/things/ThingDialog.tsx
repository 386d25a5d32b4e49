import { Button, Dialog, Notice, type Offer, OfferButton, Stepper, TextField } from "@shell";
import { Backpack, Trash2, Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../../art/Emblem";
import { CorrectThingCommandBounds as bounds } from "../../constants.gen";
import { choicesOf } from "../../parts/offers";
import { useD20 } from "../../table";
import type { ThingView } from "../../types.gen";
import { Thing } from "./ThingList";

type Props = { thing: ThingView; onClose(): void };

/** All that this seat may do with a thing. */
export default function ThingDialog({ thing, onClose }: Props) {
  const table = useD20();
  const [chosen, setCount] = useState(1);
  const count = Math.min(chosen, thing.count);
  const [use, hand, drop] = (["use_thing", "hand_over", "drop_thing"] as const).map((type) =>
    table.offer(type, { thing: thing.id }),
  );
  const toEach = (title: string, offer: Offer | undefined, field: string, more = {}) =>
    offer && (
      <fieldset class="field">
        <legend class="field-label">{title}</legend>
        <div class="row tight">
          {choicesOf(offer, field).map(({ value, label }) => {
            const hero = table.view.heroes.find(({ id }) => id === value);
            return (
              <OfferButton
                key={value}
                offer={offer}
                fields={{ [field]: value, ...more }}
                class="d20-taker"
                onDone={onClose}
              >
                {hero ? <HeroEmblem hero={hero} /> : <Backpack aria-hidden="true" />}
                {label}
              </OfferButton>
            );
          })}
        </div>
      </fieldset>
    );
  return (
    <Dialog title={thing.name} onClose={onClose}>
      <div>
        <Thing thing={thing} />
      </div>
      {toEach("Use it on", use, "target")}
      {drop && thing.count > 1 && (
        <div class="d20-beside spread">
          <Stepper
            label="How many to hand over or part with"
            value={count}
            min={1}
            max={thing.count}
            onChange={setCount}
          />
          <Button onClick={() => setCount(thing.count)}>All</Button>
        </div>
      )}
      {toEach("Hand it to", hand, "to", { count })}
      <OfferButton offer={drop} fields={{ count }} kind="quiet" icon={Trash2} onDone={onClose}>
        {thing.look === "money" ? "Spend" : "Drop"}
        {thing.count > 1 && ` ${count}`}
      </OfferButton>
      {table.can("correct_thing") && <Correct key={thing.line} thing={thing} onClose={onClose} />}
    </Dialog>
  );
}

function Correct({ thing, onClose }: Props) {
  const table = useD20();
  const [line, setLine] = useState(thing.line);
  const [problem, setProblem] = useState<string | null>(null);
  async function onSubmit(event: Event) {
    event.preventDefault();
    const refusal = await table.attempt({ type: "correct_thing", thing: thing.id, line });
    if (refusal) setProblem(refusal);
    else onClose();
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="d20-beside">
        <TextField label="Its line" value={line} onValue={setLine} {...bounds.line} />
        <Button type="submit" icon={Wrench} disabled={line === thing.line || !line.trim()}>
          Correct
        </Button>
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </form>
  );
}

import {
  Button,
  Chip,
  Choices,
  Dialog,
  Notice,
  RuleLink,
  SeenBy,
  TextField,
  useForm,
  usePreview,
} from "@shell";
import { useState } from "preact/hooks";
import { GiveThingCommandBounds as bounds } from "../../constants.gen";
import { choicesOf } from "../../parts/offers";
import { useD20 } from "../../table";
import type { GivingProps } from "./GiveTreasure";
import { Thing } from "./ThingList";

const EXAMPLES = [
  "40 silver",
  "Ferryman's pole, +1 attack",
  "Eelskin coat, +1 armor",
  "Lucky button, +1 checks",
  "Marsh draught, heals once",
];

export default function Giving({ to: first = "", onClose }: GivingProps) {
  const table = useD20();
  const form = useForm("treasure", "");
  const line = form.value;
  const [to, setTo] = useState(first);
  const command = { type: "give_thing", line, to } as const;
  const { data, error } = usePreview(table, line.trim() ? command : null);
  const problem = form.problem ?? error;
  const places = choicesOf(table.offer("give_thing"), "to");
  const holder = table.view.heroes.find(({ id }) => id === data?.holder)?.name;
  async function onSubmit(event: Event) {
    event.preventDefault();
    if (await form.send(command)) onClose();
  }
  return (
    <Dialog title="Give treasure" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <div class="d20-beside">
          <TextField
            label="What they find"
            placeholder={EXAMPLES[1]}
            autofocus
            value={line}
            onValue={form.set}
            {...bounds.line}
          />
          <Button type="submit" kind="primary" disabled={!line.trim()}>
            Give
          </Button>
        </div>
        <Choices
          label="For"
          options={[{ value: "", label: "Whoever it suits" }, ...places]}
          value={to}
          onChange={setTo}
        />
        <div class="d20-reading" aria-live="polite">
          {problem && <Notice tone={form.problem ? "bad" : undefined}>{problem}</Notice>}
          {!problem && data && (
            <div>
              <Thing thing={data} />
              <small>Goes to {holder ?? "the party's pack"}.</small>
            </div>
          )}
          {!line.trim() && (
            <fieldset class="row tight" aria-label="Examples">
              {EXAMPLES.map((example) => (
                <Chip key={example} onClick={() => form.set(example)}>
                  {example}
                </Chip>
              ))}
            </fieldset>
          )}
        </div>
        <div class="row spread">
          <SeenBy who="everyone" />
          <RuleLink rule="things">Things are house rules</RuleLink>
        </div>
      </form>
    </Dialog>
  );
}

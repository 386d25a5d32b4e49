import { Button, Dialog, lazyPart, Panel } from "@shell";
import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { STAGES } from "../constants.gen";
import { Face } from "../parts/pieces";
import { type Character, useMinimus } from "../table";
import { STEP_NAMES, STEPS } from "./stages";

export const Step = lazyPart<{ character: Character }>(import.meta.glob("./Steps.tsx"));

/** Where each sheet is, for as long as any is going round. */
export function Progress() {
  const { table, gm, characters } = useMinimus();
  const [open, setOpen] = useState<string>();
  const making = characters.filter(({ story }) => story.stage !== "ready" && story.seat);
  const fillingIn = making.find(({ id }) => id === open);
  if (!making.length) return null;

  return (
    <Panel
      title="Around the table"
      icon={Users}
      actions={
        gm && (
          <Button size="small" kind="quiet" onClick={() => table.open("seats")}>
            Match the chairs
          </Button>
        )
      }
    >
      {making.map(({ id, name, story }) => (
        <div key={id} class="mm-line is-wrapping">
          <Face id={id} />
          <span class="grow">
            <b>{name}</b> {story.role && <span class="muted">{story.role}</span>}
            <small class="mm-block">
              {STEP_NAMES[story.stage as keyof typeof STEP_NAMES]}, with{" "}
              {table.seatName(story.holder)}
            </small>
          </span>
          <StepDots at={STAGES.indexOf(story.stage)} />
          {gm && story.holder !== "host" && (
            <Button size="small" kind="quiet" onClick={() => setOpen(id)}>
              Fill in
            </Button>
          )}
        </div>
      ))}
      {fillingIn && (
        <Dialog wide title={`${fillingIn.name}'s sheet`} onClose={() => setOpen(undefined)}>
          <Step key={fillingIn.story.stage} character={fillingIn} />
        </Dialog>
      )}
    </Panel>
  );
}

function StepDots({ at }: { at: number }) {
  return (
    <span class="mm-steps" role="img" aria-label={`Step ${at + 1} of ${STEPS.length}`}>
      {STEPS.map((step, index) => (
        <i key={step} class={index <= at ? "is-on" : undefined} />
      ))}
    </span>
  );
}

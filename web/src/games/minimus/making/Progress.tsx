import { Button, Dialog, Panel } from "@shell";
import { Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Face } from "../parts/pieces";
import { useMinimus } from "../table";
import { STEPS, Step } from "./Steps";

/** Where each sheet is, for as long as any is going round. */
export function Progress() {
  const { table, gm, characters } = useMinimus();
  const [open, setOpen] = useState<string>();
  const making = characters.filter(({ story }) => story.stage !== "ready" && story.seat);
  const taken = making.find(({ id }) => id === open);
  if (!making.length) return null;
  const stages = Object.keys(STEPS);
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
              {STEPS[story.stage as keyof typeof STEPS]}, with {table.seatName(story.holder)}
            </small>
          </span>
          <span
            class="mm-steps"
            role="img"
            aria-label={`Step ${stages.indexOf(story.stage) + 1} of ${stages.length}`}
          >
            {stages.map((stage, index) => (
              <i key={stage} class={index <= stages.indexOf(story.stage) ? "is-on" : undefined} />
            ))}
          </span>
          {gm && story.holder !== "host" && (
            <Button size="small" kind="quiet" onClick={() => setOpen(id)}>
              Fill in
            </Button>
          )}
        </div>
      ))}
      {taken && (
        <Dialog wide title={`${taken.name}'s sheet`} onClose={() => setOpen(undefined)}>
          <Step key={taken.story.stage} character={taken} />
        </Dialog>
      )}
    </Panel>
  );
}

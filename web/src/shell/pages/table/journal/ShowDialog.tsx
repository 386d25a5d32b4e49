/** Choosing who is shown a handout. */

import { MonitorPlay, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { toggled } from "../../../lib/values";
import { Button, Chip } from "../../../parts/buttons";
import { Dialog } from "../../../parts/Dialog";
import { useSession } from "../../../session/session";
import { type Content, HandoutContent, TV } from "./Handout";

type Props = {
  /** Null is everyone. */
  onShow: (to: string[] | null) => void;
  children?: ComponentChildren;
};

/** Each receiver is a submit button, so that a picture which is on its way holds them all. */
export function ShowForm({ onShow, children }: Props) {
  const { table } = useSession();
  const tapped = useRef<string[] | null>(undefined);
  const [several, setSeveral] = useState<string[]>();
  const receivers = [
    { id: TV, name: "The TV" },
    ...table.seats.filter(({ id }) => id !== table.me),
  ];
  const sending = (to: string[] | null) => ({
    type: "submit" as const,
    onClick: () => {
      tapped.current = to;
    },
  });
  const onSubmit = (event: Event) => {
    event.preventDefault();
    event.stopPropagation(); // A game may have put the button inside a form of its own.
    if (tapped.current !== undefined) onShow(tapped.current);
    tapped.current = undefined;
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <fieldset class="field">
        <legend class="field-label">Show it to</legend>
        {several ? (
          <div class="row tight">
            {receivers.map(({ id, name }) => (
              <Chip
                key={id}
                selected={several.includes(id)}
                onClick={() => setSeveral(toggled(several, id))}
              >
                {name}
              </Chip>
            ))}
            <Button kind="primary" disabled={!several.length} {...sending(several)}>
              Show to these
            </Button>
            <Button kind="quiet" onClick={() => setSeveral(undefined)}>
              Back
            </Button>
          </div>
        ) : (
          <div class="row tight">
            <Button kind="primary" icon={Users} {...sending(null)}>
              Everyone
            </Button>
            {receivers.map(({ id, name }) => (
              <Button key={id} icon={id === TV ? MonitorPlay : undefined} {...sending([id])}>
                {name}
              </Button>
            ))}
            {receivers.length > 1 && (
              <Button kind="quiet" onClick={() => setSeveral([])}>
                Several…
              </Button>
            )}
          </div>
        )}
      </fieldset>
    </form>
  );
}

export default function ShowDialog({ onClose, ...content }: Content & { onClose: () => void }) {
  const { sendCommand } = useSession();
  const show = (to: string[] | null) => {
    sendCommand({ type: "show", ...content, to });
    onClose();
  };
  return (
    <Dialog title="Show this" onClose={onClose}>
      <ShowForm onShow={show}>
        <div class="handout is-preview">
          <HandoutContent {...content} />
        </div>
      </ShowForm>
    </Dialog>
  );
}

/** Who the chat box writes to. It is each seat's own, and changes only by a tap. */

import { ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import { toggled } from "../../../lib/values";
import { listed } from "../../../lib/words";
import { Button, Chip } from "../../../parts/buttons";
import { SeenBy } from "../../../parts/forms/marks";
import { useTable } from "../../../session/context";
import { useStored } from "../../../session/drafts";
import { ALOUD, type Hearers } from "./chatLine";

export function useHearers(): [Hearers, (hearers: Hearers) => void] {
  // These keys outlast an upgrade, as the draft does: under a new one a secret would turn public.
  const [secret, setSecret] = useStored("chat-secret", false);
  const [to, setTo] = useStored<string[] | undefined>("chat-to", undefined);
  const choose = (hearers: Hearers) => {
    setSecret(hearers.secret);
    setTo(hearers.to);
  };
  return [{ secret, to }, choose];
}

type Props = {
  chosen: Hearers;
  /** Who will read what is in the box, which `/w` or `/gmroll` may have changed. */
  actual?: Hearers;
  onChange: (hearers: Hearers) => void;
};

export function To({ chosen, actual, onChange }: Props) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const others = table.standIn ? [] : table.seats.filter(({ id }) => id !== table.me);
  const seatedAmong = (ids: string[]) => ids.filter((id) => others.some((seat) => seat.id === id));
  const pick = (seat: string) => {
    const to = seatedAmong(toggled(chosen.to ?? [], seat));
    onChange(to.length ? { secret: false, to } : ALOUD);
  };
  const inWords = ({ secret, to }: Hearers) => {
    if (to) return listed(["you", ...to.map(table.seatName)]);
    if (secret) return table.isHost ? "you" : "you and the host";
    return "everyone";
  };
  return (
    <>
      {open && (
        <fieldset class="row tight chat-receivers" aria-label="Who it is for">
          <Chip selected={!chosen.to && !chosen.secret} onClick={() => onChange(ALOUD)}>
            Everyone
          </Chip>
          {others.map(({ id, name }) => (
            <Chip key={id} selected={!!chosen.to?.includes(id)} onClick={() => pick(id)}>
              {name}
            </Chip>
          ))}
        </fieldset>
      )}
      <div class="chat-to">
        {(others.length > 0 || chosen.to) && (
          <Button
            kind="quiet"
            size="small"
            aria-expanded={open}
            data-repeatable
            onClick={() => setOpen(!open)}
          >
            To <ChevronDown aria-hidden="true" />
          </Button>
        )}
        {actual && <SeenBy who={inWords(actual)} />}
      </div>
    </>
  );
}

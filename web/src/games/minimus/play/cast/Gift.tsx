/** The star beside a character: the GM gives a bennie, and a player nominates. */

import { Dialog, IconButton, OfferForm } from "@shell";
import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { form, text, useMinimus } from "../../table";
import type { ActorView } from "../../types.gen";

export function Gift({ who: { id: character, name } }: { who: ActorView }) {
  const { table, gm } = useMinimus();
  const [asking, setAsking] = useState(false);
  const gift = table.offer(gm ? "award_bennie" : "nominate", { character });
  const needsReason = gift?.blanks?.some((blank) => blank.kind === "text" && !blank.optional);
  const label = gm ? `Give ${name} a bennie` : `Nominate ${name} for a bennie`;
  // Not the offer's own form, which others' rolls and nominations would take away in mid-sentence.
  const why = form({ type: "nominate", character }, "Nominate", text("reason", "What for"));
  const close = () => setAsking(false);
  return (
    <>
      {gift && (
        <IconButton
          icon={Star}
          size="small"
          label={label}
          onClick={() => (needsReason ? setAsking(true) : table.take(gift))}
        />
      )}
      {asking && (
        <Dialog title={label} onClose={close}>
          <p class="muted">One failure earns one bennie, so say what else this is for.</p>
          <OfferForm offer={why} onDone={close} seenBy="everyone" focus />
        </Dialog>
      )}
    </>
  );
}

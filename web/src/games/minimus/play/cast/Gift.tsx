/** The star beside a character: the GM gives a bennie, and a player nominates. */

import { Dialog, IconButton, type Offer, OfferForm } from "@shell";
import { Star } from "lucide-preact";
import { useState } from "preact/hooks";
import { offerFor } from "../../parts/offers";
import { useMinimus } from "../../table";
import type { ActorView } from "../../types.gen";

export function Gift({ who: { id: character, name } }: { who: ActorView }) {
  const { table, gm } = useMinimus();
  // Kept from when it opened, or others' rolls and nominations would take it away in mid-sentence.
  const [asking, setAsking] = useState<Offer>();
  const gift = table.offer(gm ? "award_bennie" : "nominate", { character });
  const needsReason = gift?.blanks?.some((blank) => blank.kind === "text" && !blank.optional);
  const label = gm ? `Give ${name} a bennie` : `Nominate ${name} for a bennie`;
  const askWhy = () => {
    const wording = { label: "Nominate", blanks: { reason: { label: "What for" } } };
    setAsking(offerFor(table, { type: "nominate", character }, wording));
  };
  const close = () => setAsking(undefined);
  return (
    <>
      {gift && (
        <IconButton
          icon={Star}
          size="small"
          label={label}
          onClick={() => (needsReason ? askWhy() : table.take(gift))}
        />
      )}
      {asking && (
        <Dialog title={label} onClose={close}>
          <p class="muted">One failure earns one bennie, so say what else this is for.</p>
          <OfferForm offer={asking} onDone={close} seenBy="everyone" focus />
        </Dialog>
      )}
    </>
  );
}

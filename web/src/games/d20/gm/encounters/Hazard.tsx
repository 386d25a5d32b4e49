import { Button, Choices, Dialog, OfferForm, RuleLink } from "@shell";
import { Bomb } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { STAGE } from "../../constants.gen";
import { useD20 } from "../../table";

const WHEN = [
  { value: "spring_hazard", label: "Now" },
  { value: "add_effect", label: "At the end of a round" },
] as const;

/** A trap that springs now, or a room effect queued in an encounter. */
export function Hazard({
  encounter,
  ...look
}: { encounter: string } & ComponentProps<typeof Button>) {
  const table = useD20();
  const [when, setWhen] = useState<(typeof WHEN)[number]["value"]>();
  const now = encounter === STAGE && table.can("spring_hazard");
  const close = () => setWhen(undefined);
  return (
    <>
      <Button icon={Bomb} {...look} onClick={() => setWhen(now ? "spring_hazard" : "add_effect")} />
      {when && (
        <Dialog title={when === "add_effect" ? "A room effect" : "A hazard"} onClose={close}>
          <p class="small">
            Heroes save against it, or take its damage and condition. <RuleLink rule="events" />
          </p>
          {now && <Choices label="When" hideLabel options={WHEN} value={when} onChange={setWhen} />}
          <OfferForm
            class="d20-hazard"
            offer={table.offer(when)}
            fields={when === "add_effect" ? { encounter } : {}}
            seenBy={when === "add_effect" ? "you" : "everyone"}
            onDone={close}
          />
        </Dialog>
      )}
    </>
  );
}

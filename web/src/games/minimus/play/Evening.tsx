/** The GM's controls for scenes, rounds, play sessions and plots. */

import { Button, Dialog, OfferButton, RuleLink } from "@shell";
import { CalendarClock, Clapperboard, Dices, Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import { useMinimus } from "../table";
import { CallDialog } from "./CallDialog";

export function Evening() {
  const { table, view, party } = useMinimus();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const [calling, setCalling] = useState(false);
  return (
    <section class="mm-controls" aria-label="The GM's controls">
      {!view.round && (
        <OfferButton
          offer={table.offer("begin_round")}
          icon={Layers}
          kind={view.scene ? "primary" : "plain"}
        />
      )}
      {table.can("call_roll") && (
        <Button icon={Dices} onClick={() => setCalling(true)}>
          Call for a roll
        </Button>
      )}
      {calling && <CallDialog onClose={() => setCalling(false)} />}
      <OfferButton
        offer={table.offer("open_scene")}
        icon={Clapperboard}
        kind={view.scene || view.desk.gm?.to_pull.length || !party.length ? "plain" : "primary"}
      >
        {view.scene ? "Next scene" : "Open a scene"}
      </OfferButton>
      <Button icon={CalendarClock} onClick={() => setOpen(true)}>
        Begin or end…
      </Button>
      {open && (
        <Dialog title="Scenes, play sessions and plots" onClose={close}>
          <div class="stack">
            {view.scene && (
              <>
                <OfferButton offer={table.offer("end_scene")} onDone={close} />
                <p class="muted small">
                  Its details and boosts end, and equipment details come back.
                </p>
              </>
            )}
            <OfferButton
              offer={table.offer("begin_session") ?? table.offer("end_session")}
              onDone={close}
            />
            <p class="muted small">
              Each play session gives two free uses of every ability. Between sessions, bennies buy
              ranks. Opening a scene begins a session by itself.
            </p>
            <OfferButton
              offer={table.offer("begin_plot") ?? table.offer("end_plot")}
              onDone={close}
            />
            <p class="muted small">
              A plot starts everyone with three more bennies, and asks for their introductions.
            </p>
            <RuleLink rule="sessions">What each one resets</RuleLink>
          </div>
        </Dialog>
      )}
    </section>
  );
}

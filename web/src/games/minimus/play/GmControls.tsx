/** The GM's controls: the few that the moment calls for, and the rest behind More. */

import { Button, cx, Dialog, lazyPart, OfferButton, RuleLink } from "@shell";
import { Clapperboard, Dices, Ellipsis, Flag, Moon, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { numberOf, PendingChanges, PickOutcome, PlayCard } from "../desk";
import { useMinimus } from "../table";

const CallDialog = lazyPart<{ onClose: () => void }>(import.meta.glob("../rolls/CallDialog.tsx"));

/** With `docked` they stay at the foot of the screen, by the thumb. */
export function GmControls({ docked }: { docked?: boolean }) {
  const { table, view, party } = useMinimus();
  const [open, setOpen] = useState<"call" | "outcome" | "more" | null>(null);
  const close = () => setOpen(null);
  const { scene, desk } = view;
  const next = desk.gm?.to_pull[0];
  const rollAndRound = (
    <>
      {table.can("call_roll") && (
        <Button icon={Dices} onClick={() => setOpen("call")}>
          Call for a roll
        </Button>
      )}
      {!view.round && (
        <OfferButton offer={table.offer("begin_round")} icon={Swords} onDone={close} />
      )}
    </>
  );
  return (
    <section class={cx("mm-controls", docked && "action-bar")} aria-label="The GM's controls">
      {scene ? (
        <>
          {rollAndRound}
          <Button icon={Flag} onClick={() => setOpen("outcome")}>
            End the scene
          </Button>
        </>
      ) : (
        <>
          {next && (
            <PlayCard card={next.card} kind="primary">
              Play card {numberOf(desk, next.card)}
            </PlayCard>
          )}
          <OfferButton
            offer={table.offer("open_scene")}
            icon={Clapperboard}
            kind={next || !party.length ? "plain" : "primary"}
            seenBy="everyone"
          />
          <OfferButton offer={table.offer("end_session")} icon={Moon} />
        </>
      )}
      <Button icon={Ellipsis} class="is-more" onClick={() => setOpen("more")}>
        More
      </Button>
      {open === "call" && <CallDialog onClose={close} />}
      {open === "outcome" && scene && <PickOutcome scene={scene.id} onClose={close} />}
      {open === "more" && (
        <Dialog title="Scenes, play sessions and plots" onClose={close}>
          <div class="stack">
            <PendingChanges />
            {scene ? (
              <OfferButton offer={table.offer("open_scene")} onDone={close} seenBy="everyone" />
            ) : (
              rollAndRound
            )}
            <OfferButton
              offer={table.offer("begin_session") ?? table.offer("end_session")}
              onDone={close}
            />
            <p class="muted small">
              Each play session gives two free uses of every ability. Between sessions, bennies buy
              ranks. Opening a scene begins a session by itself.
            </p>
            <OfferButton offer={table.offer("begin_plot")} onDone={close} seenBy="everyone" />
            <OfferButton offer={table.offer("end_plot")} onDone={close} />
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

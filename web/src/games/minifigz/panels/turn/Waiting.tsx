/** The card of someone else's go, and the computer's controls. */

import { Button, Choices, OfferButton } from "@shell";
import { FastForward, Pause, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { PACES } from "../../constants.gen";
import { Card } from "../../shared/Card";
import { isOffered } from "../../shared/offers";
import { labelled } from "../../shared/words";
import { useBattle } from "../../table";
import { Armies } from "./Armies";

const PACE_CHOICES = labelled(PACES, { slow: "Slow", normal: "Steady", fast: "Fast" });

export function ComputerButtons() {
  const table = useBattle();
  const { paused } = table.view;
  return (
    <>
      <OfferButton
        offer={table.offer("pause_bots")}
        icon={paused ? Play : Pause}
        kind={paused ? "primary" : "plain"}
      >
        {paused ? "Resume" : "Pause"}
      </OfferButton>
      <OfferButton offer={table.offer("hurry_bots")} icon={FastForward} />
    </>
  );
}

export function Waiting({ children }: { children?: ComponentChildren }) {
  const table = useBattle();
  const { view } = table;
  const side = view.step?.side ?? view.active ?? 0;
  const { bot, seat, name } = view.sides[side];
  const here = !bot && seat && table.deviceSeats.includes(seat) && seat !== table.me;
  const who = bot ? "The computer" : table.seatName(seat ?? "host");
  return (
    <Card
      side={side}
      title={
        <>
          {bot && view.paused ? "The computer is paused" : view.headline}
          <small>
            {who} plays {name}.
          </small>
        </>
      }
      tools={
        bot &&
        isOffered(table, "set_bot", side) && (
          <Button
            size="small"
            aria-label={`Take over ${name}`}
            onClick={() => table.send({ type: "set_bot", side })}
          >
            Take over
          </Button>
        )
      }
      actions={
        here ? (
          <Button kind="primary" onClick={() => table.switchTo(seat)}>
            Pass to {who}
          </Button>
        ) : (
          bot && <ComputerButtons />
        )
      }
    >
      {children}
      {!table.spectator && <p class="fz-hint">Tap any figure to see its kit and its chances.</p>}
      {bot && table.can("set_rules") && (
        <Choices
          label="The computer's pace"
          hideLabel
          options={PACE_CHOICES}
          value={view.rules.pace}
          onChange={(pace) => table.send({ type: "set_rules", pace })}
        />
      )}
      {!view.floor && <Armies view={view} />}
    </Card>
  );
}

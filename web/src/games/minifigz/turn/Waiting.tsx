/** The card of someone else's go, and the computer's controls. */

import { Button, Choices, OfferButton } from "@shell";
import { Bot, FastForward, Pause, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { SideBadge } from "../art";
import { owns, useBattle } from "../table";
import { Armies } from "./Armies";
import { Card } from "./Card";

const PACES = [
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Steady" },
  { value: "fast", label: "Fast" },
] as const;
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
  const number = view.step?.side ?? view.active ?? 0;
  const { bot, seat, name } = view.sides[number];
  const here = !bot && seat && table.deviceSeats.includes(seat) && seat !== table.me;
  const who = bot ? "The computer" : table.seatName(seat ?? "host");
  const paused = bot && view.paused;
  return (
    <Card
      lead={<SideBadge side={number} />}
      title={paused ? "The computer is paused" : view.headline}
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
      <p class="fz-hint">
        {who} plays {name}.{" "}
        {!table.spectator && !bot && "Tap any figure to see its kit and its chances."}
      </p>
      {here && owns(table, number) && table.can("set_bot") && (
        <Button
          size="small"
          icon={Bot}
          onClick={() => table.send({ type: "set_bot", side: number, bot: "cadet" })}
        >
          Let the computer play {name}
        </Button>
      )}
      {bot && table.can("set_rules") && (
        <Choices
          label="The computer's pace"
          hideLabel
          options={PACES}
          value={view.rules.pace}
          onChange={(pace) => table.send({ type: "set_rules", pace })}
        />
      )}
      {bot && owns(table, number) && (
        <Button
          size="small"
          kind="quiet"
          onClick={() => table.send({ type: "set_bot", side: number })}
        >
          Take {name} over
        </Button>
      )}
      {!view.floor && <Armies view={view} />}
    </Card>
  );
}

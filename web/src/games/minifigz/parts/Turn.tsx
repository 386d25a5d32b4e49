/** The moments of a turn that are the same on the battlefield and on the floor. */

import { Button, Choices, OfferButton } from "@shell";
import { Bot, Dices, FastForward, Footprints, Pause, Play, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { SideBadge } from "../art";
import { owns, runs, title, useBattle } from "../table";
import type { StepView } from "../types.gen";
import { Armies } from "./Armies";
import { Card } from "./Card";
import { Face, stateOf } from "./Face";
import { SpendPower } from "./Powers";
import { Primer } from "./Primer";

const PACES = [
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Steady" },
  { value: "fast", label: "Fast" },
] as const;
const ORDERS = [
  [true, true],
  [true, false],
  [false, true],
  [false, false],
];
const when = (first: boolean) => (first ? "first" : "last");

function ComputerButtons() {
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

type Holding = { children?: ComponentChildren; tools?: ComponentChildren };

export function Initiative({ children }: Holding) {
  const table = useBattle();
  const { view } = table;
  const automatic = !view.paused && view.sides.some(({ bot, standing }) => bot && standing);
  const watching = view.sides.every(({ bot, standing }) => bot || !standing) && !view.floor;
  const roll = table.offer("roll_initiative");
  return (
    <Card
      title={`Turn ${view.turn}: initiative`}
      rule="initiative"
      actions={
        automatic || watching ? (
          <ComputerButtons />
        ) : (
          <OfferButton offer={roll} kind="primary" icon={Dices} />
        )
      }
    >
      {children}
      {view.turn === 1 && !view.floor ? (
        <Primer view={view} />
      ) : (
        <p>
          {automatic ? "The computer rolls a die for each side." : "Each side rolls a die."} The
          highest decides whether to go first or last.
        </p>
      )}
      {!view.floor && <Armies view={view} />}
    </Card>
  );
}

export function ChooseOrder({ children, tools }: Holding) {
  const table = useBattle();
  const side = table.view.active ?? 0;
  return (
    <Card
      lead={<SideBadge side={side} />}
      title={`${table.view.sides[side].name} has the initiative`}
      tools={tools}
      rule="initiative"
    >
      <div class="fz-orders">
        {ORDERS.map(([move_first, attack_first], n) => (
          <Button
            key={n}
            kind={n === 2 ? "primary" : "plain"}
            aria-label={`Move ${when(move_first)}, attack ${when(attack_first)}`}
            onClick={() => table.send({ type: "choose_order", move_first, attack_first })}
          >
            <span>
              <Footprints aria-hidden="true" /> Move {when(move_first)}
            </span>
            <span>
              <Swords aria-hidden="true" /> Attack {when(attack_first)}
            </span>
          </Button>
        ))}
      </div>
      <p class="muted small">Move last to react, attack first to strike sooner.</p>
      {table.view.turn === 1 && !table.view.floor && (
        <div class="fz-roomy">
          <Primer view={table.view} />
        </div>
      )}
      {children}
    </Card>
  );
}

export function Waiting({ children }: Holding) {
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

/** An attack is held while its target decides on a disposable power. */
export function Brace({ step }: { step: StepView }) {
  const table = useBattle();
  const { view } = table;
  const figure = view.figures[step.figure];
  if (!runs(table, step.side)) return <Waiting />;
  return (
    <Card
      class="is-urgent"
      lead={<Face view={view} figure={figure} />}
      title={`${figure.name} is under attack`}
      rule="powers"
      actions={<OfferButton offer={table.offer("take_attack")} kind="primary" />}
    >
      <SpendPower figure={figure} stats={["defense", "armor"]} />
      <p>
        {step.attackers.map((id) => title(view, id)).join(" and ")} will strike when you are ready.{" "}
        <span class="muted">{stateOf(view, figure).join(" · ")}</span>
      </p>
    </Card>
  );
}

/** The roll that opens a turn, and its winner's choice. */

import { Button, OfferButton } from "@shell";
import { Dices, Footprints, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Card } from "../../shared/Card";
import { isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import { Armies } from "./Armies";
import { Goal } from "./Goal";
import { ComputerButtons } from "./Waiting";

const ORDERS = [
  { move_first: true, attack_first: true },
  { move_first: true, attack_first: false },
  { move_first: false, attack_first: true },
  { move_first: false, attack_first: false },
];
const when = (first: boolean) => (first ? "first" : "last");

type CardContents = { children?: ComponentChildren; tools?: ComponentChildren };

/** The other side of a shared device can be left to the computer, at its gentlest. */
function HandOver() {
  const table = useBattle();
  const { sides } = table.view;
  const here = [...sides.keys()].filter((each) =>
    table.deviceSeats.includes(sides[each].seat ?? ""),
  );
  const side = here[here.length - 1];
  if (here.length < 2 || sides.some(({ bot }) => bot) || !isOffered(table, "set_bot", side))
    return null;
  return (
    <Button size="small" onClick={() => table.send({ type: "set_bot", side, bot: "cadet" })}>
      Computer plays {sides[side].name}
    </Button>
  );
}

export function Initiative({ children }: CardContents) {
  const table = useBattle();
  const { view } = table;
  const automatic = !view.paused && view.sides.some(({ bot, standing }) => bot && standing);
  const watching = view.sides.every(({ bot, standing }) => bot || !standing) && !view.floor;
  const roll = table.offer("roll_initiative");
  return (
    <Card
      title={`Turn ${view.turn}: who goes first?`}
      rule="initiative"
      actions={
        automatic || watching ? (
          <ComputerButtons />
        ) : (
          <>
            {!view.floor && <HandOver />}
            <OfferButton offer={roll} kind="primary" icon={Dices} />
          </>
        )
      }
    >
      {children}
      <p>
        {automatic ? "The computer rolls a die for each side." : "Each side rolls a die."} The
        highest decides whether to go first or last.
      </p>
      {view.turn === 1 && !view.floor && <Goal view={view} />}
      {!view.floor && <Armies view={view} />}
    </Card>
  );
}

export function ChooseOrder({ children, tools }: CardContents) {
  const table = useBattle();
  const side = table.view.active ?? 0;
  return (
    <Card
      side={side}
      title={`${table.view.sides[side].name} won the roll`}
      tools={tools}
      rule="initiative"
    >
      <div class="fz-orders">
        {ORDERS.map(({ move_first, attack_first }, n) => (
          <Button
            key={n}
            kind={!move_first && attack_first ? "primary" : "plain"}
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
      <p class="muted small">Pick one. If unsure, move last and attack first.</p>
      {table.view.turn === 1 && !table.view.floor && (
        <div class="fz-roomy">
          <Goal view={table.view} />
        </div>
      )}
      {children}
    </Card>
  );
}

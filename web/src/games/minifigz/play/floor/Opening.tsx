/** Between turns on the floor: who holds the flag, and what came of the players' own roll. */

import { Button, OfferButton, toggled } from "@shell";
import { Dices, Footprints, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { SideBadge } from "../../art";
import { Card } from "../../shared/Card";
import { choicesIn } from "../../shared/offers";
import { useBattle } from "../../table";
import { LastResult } from "./LastResult";

export function FlagHolder() {
  const table = useBattle();
  const answer = (side: number | null) => () => table.send({ type: "report_flag", side });
  return (
    <Card title={table.view.headline} rule="goals">
      <LastResult />
      <p class="fz-hint">
        A side holds it if only its figures are within {table.view.flag_radius}″.
      </p>
      <div class="row tight">
        {choicesIn<number>(table.offer("report_flag"), "side").map(({ value, label }) => (
          <Button key={value} size="large" aria-label={label} onClick={answer(value)}>
            <SideBadge side={value} /> {label}
          </Button>
        ))}
        <Button size="large" onClick={answer(null)}>
          Nobody
        </Button>
      </div>
    </Card>
  );
}

function Orders() {
  const table = useBattle();
  const sides = choicesIn<number>(table.offer("report_order"), "moves_first");
  return (
    <div class="fz-orders">
      {sides.flatMap((mover) =>
        sides.map((attacker) => (
          <Button
            key={mover.label + attacker.label}
            aria-label={`${mover.label} moves first, ${attacker.label} attacks first`}
            onClick={() =>
              table.send({
                type: "report_order",
                moves_first: mover.value,
                attacks_first: attacker.value,
              })
            }
          >
            <span>
              <Footprints aria-hidden="true" /> {mover.label} moves first
            </span>
            <span>
              <Swords aria-hidden="true" /> {attacker.label} attacks first
            </span>
          </Button>
        )),
      )}
    </div>
  );
}

/** The last side needs no tap. */
function Ranking() {
  const table = useBattle();
  const [ranked, setRanked] = useState<number[]>([]);
  const sides = choicesIn<number>(table.offer("report_initiative"), "ranking");
  function tap(side: number) {
    const next = toggled(ranked, side);
    const rest = sides.map(({ value }) => value).filter((each) => !next.includes(each));
    if (rest.length > 1) setRanked(next);
    else table.send({ type: "report_initiative", ranking: [...next, ...rest] });
  }
  return (
    <div class="row tight">
      {sides.map(({ value, label }) => (
        <Button
          key={value}
          size="large"
          aria-label={label}
          aria-pressed={ranked.includes(value)}
          onClick={() => tap(value)}
        >
          {ranked.includes(value) ? `${ranked.indexOf(value) + 1}.` : <SideBadge side={value} />}{" "}
          {label}
        </Button>
      ))}
    </div>
  );
}

export function Opening() {
  const table = useBattle();
  const two = table.can("report_order");
  return (
    <Card
      title={`Turn ${table.view.turn}: who goes first?`}
      rule="initiative"
      tools={
        <OfferButton offer={table.offer("roll_initiative")} size="small" icon={Dices}>
          Type the dice
        </OfferButton>
      }
    >
      <LastResult />
      <p class="fz-hint">
        Roll a die each, and again on a tie.{" "}
        {two ? "The higher one chooses:" : "Tap the sides, from the highest roll down:"}
      </p>
      {two ? <Orders /> : <Ranking />}
    </Card>
  );
}

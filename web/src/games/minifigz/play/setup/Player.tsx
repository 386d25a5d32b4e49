/** Who plays a side: a seat, the computer or nobody yet. */

import { Button, Select } from "@shell";
import { choicesIn, isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import type { SideView } from "../../types.gen";

type Bot = NonNullable<SideView["bot"]>;

export function Player({ number }: { number: number }) {
  const table = useBattle();
  const { bot, seat, name } = table.view.sides[number];
  const bots = choicesIn<Bot>(table.offer("set_bot"), "bot");
  if (!isOffered(table, "set_bot", number))
    return (
      <div class="row tight">
        <p class="grow">{bot ? "The computer" : table.seatName(seat ?? "host")} plays it.</p>
        {isOffered(table, "assign_side", number) && (
          <Button
            size="small"
            onClick={() => table.send({ type: "assign_side", side: number, seat: table.me })}
          >
            Take {name}
          </Button>
        )}
      </div>
    );
  async function handTo(choice: string) {
    const [kind, id] = choice.split(" ");
    if (kind === "bot") return table.send({ type: "set_bot", side: number, bot: id as Bot });
    if (bot && (!id || id === seat)) await table.send({ type: "set_bot", side: number });
    if ((id ?? null) !== seat) await table.send({ type: "assign_side", side: number, seat: id });
  }
  const options = [
    ...table.seats.map(({ id, name }) => ({ value: `seat ${id}`, label: `Played by ${name}` })),
    { value: "open", label: "Open (the host plays it)" },
    ...bots.map(({ value, label }) => ({ value: `bot ${value}`, label: `Computer: ${label}` })),
  ];
  const person = seat ? `seat ${seat}` : "open";
  const value = bot ? `bot ${bot}` : person;
  return (
    <Select
      label={`Who plays ${name}`}
      hideLabel
      options={options}
      value={value}
      onChange={handTo}
    />
  );
}

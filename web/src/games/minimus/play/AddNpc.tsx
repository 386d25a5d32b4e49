import { Button, TextField, useDraft, usePreview } from "@shell";
import { EyeOff, Plus } from "lucide-preact";
import { LINE, useMinimus } from "../table";

/** In one line, or with one tap from the card in play. */
export function AddNpc() {
  const { table, view } = useMinimus();
  const here = view.npcs.map(({ name }) => name.replace(/ \d+$/, ""));
  const planned = (view.desk.gm?.cards.find(({ live }) => live)?.text.npcs ?? [])
    .map((line) => ({ line, name: line.split(/,| \+/)[0] }))
    .filter(({ name }) => !here.some((each) => name.endsWith(each)));
  const [line, setLine, clear] = useDraft("npc");
  const { data, error } = usePreview(
    table,
    line.trim() ? ({ type: "add_npc", line } as const) : null,
  );
  const add = async (event: Event, hidden = false) => {
    event.preventDefault();
    if (await table.send({ type: "add_npc", line, hidden })) clear();
  };
  return (
    <form class="stack tight" onSubmit={add}>
      {planned.length > 0 && (
        <div class="row tight">
          {planned.map(({ line, name }) => (
            <Button
              key={line}
              size="small"
              icon={Plus}
              title={line}
              aria-label={`Bring on ${name}`}
              disabled={table.busy}
              onClick={() => table.send({ type: "add_npc", line })}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <TextField
        label="Add an NPC"
        hideLabel
        placeholder="Add one: a name will do"
        maxLength={LINE}
        value={line}
        onValue={setLine}
        error={error}
        hint={data?.meaning ?? "Or: 2x Guard +2, Defense 3, spear, mail, Tough!"}
      />
      {line.trim() && (
        <div class="row tight">
          <Button type="submit" kind="primary" size="small">
            Add
          </Button>
          <Button size="small" icon={EyeOff} onClick={(event) => add(event, true)}>
            Add hidden
          </Button>
        </div>
      )}
    </form>
  );
}

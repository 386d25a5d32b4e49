/** The GM's part in making characters: flaws and equipment. */

import { OfferForm, Panel } from "@shell";
import { Backpack, Drama } from "lucide-preact";
import { Face } from "../parts/pieces";
import { GiveItem } from "../sheet/GiveItem";
import { useMinimus } from "../table";
import { Past } from "./Past";

export function Outfitting() {
  const { table, view, characters } = useMinimus();
  const made = characters.filter(
    ({ story, condition }) => story.stage === "ready" && condition !== "dead",
  );
  const toEquip = view.scene ? [] : made.filter(({ items }) => !view.plot || !items.length);
  return (
    <>
      {characters
        .filter(({ story }) => story.awaits_flaw)
        .map((character) => (
          <Panel
            key={character.id}
            title={`A flaw for ${character.name}`}
            icon={Drama}
            rule="flaws"
            tone="accent"
          >
            {character.story.events.length > 0 && <Past character={character} />}
            <p class="muted">
              A debt, a compulsion or a reputation: something that forces choices.
            </p>
            <OfferForm
              offer={table.offer("assign_flaw", { character: character.id })}
              seenBy="everyone"
            />
          </Panel>
        ))}
      {toEquip.length > 0 && (
        <Panel title="Equipment to suit their skills" icon={Backpack} rule="equipment">
          {toEquip.map(({ id, name, skills, items }) => (
            <div key={id} class="mm-line">
              <Face id={id} />
              <span class="grow">
                <b>{name}</b> {items.map((item) => item.name).join(", ")}
                <small class="mm-block">{skills.map((skill) => skill.name).join(", ")}</small>
              </span>
              <GiveItem actor={id} seenBy="everyone">
                Equip<span class="sr-only"> {name}</span>
              </GiveItem>
            </div>
          ))}
        </Panel>
      )}
    </>
  );
}

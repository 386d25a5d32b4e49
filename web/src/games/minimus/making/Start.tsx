/** A player with no character claims one, or begins one. */

import { Button, Dialog, OfferButton, OfferForm, Panel } from "@shell";
import { PenLine } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAttention } from "../parts/attention";
import { LazySheet } from "../parts/LazySheet";
import { Face } from "../parts/pieces";
import { TypeSheet } from "../sheet/TypeSheet";
import { type Character, useMinimus } from "../table";

export function Start() {
  const { table, characters } = useMinimus();
  const free = characters.filter(({ id }) => table.can("claim_character", { character: id }));
  const fallen = characters.find(
    ({ story, condition }) => story.seat === table.me && condition === "dead" && !story.has_heir,
  );
  const ref = useAttention<HTMLDivElement>(fallen?.id);
  let title = "Make your character";
  if (fallen) title = "Your next character";
  else if (free.length) title = "Or make your own";
  return (
    <div ref={ref} class="stack">
      {free.length > 0 && (
        <section class="stack tight">
          <h2>Choose who to play</h2>
          <div class="grid">
            {free.map((character) => (
              <ReadyMade key={character.id} character={character} />
            ))}
          </div>
        </section>
      )}
      <Panel title={title} icon={PenLine} rule="creation" tone={free.length ? undefined : "accent"}>
        {fallen && <p>{fallen.name}'s bennies pass to whoever you play next, with three more.</p>}
        <p class="muted">
          Pick a name and a role that works with the others', such as smuggler, scholar or
          bodyguard.
        </p>
        <OfferForm offer={table.offer("start_character")} submit="Begin" seenBy="everyone" />
        <TypeSheet label="I have a finished sheet" quiet />
      </Panel>
    </div>
  );
}

function ReadyMade({ character }: { character: Character }) {
  const { table } = useMinimus();
  const [open, setOpen] = useState(false);
  const { id, name, story, abilities, goals } = character;
  const claim = (
    <OfferButton offer={table.offer("claim_character", { character: id })} kind="primary" />
  );
  return (
    <div class="card stack tight">
      <div class="mm-line">
        <Face id={id} size="large" />
        <div class="grow">
          <h3>{name}</h3>
          <p class="muted small">{story.role}</p>
        </div>
      </div>
      <p class="display">{abilities.map((each) => each.name).join(" ")}</p>
      <p class="small grow">{goals.map(({ text }) => text).join(" · ")}</p>
      {story.stage !== "ready" && (
        <p class="muted small">Yours to finish.{story.flaw && ` Flaw: ${story.flaw}`}</p>
      )}
      <div class="row tight">
        {claim}
        <Button
          kind="quiet"
          size="small"
          aria-label={`${name}'s sheet`}
          onClick={() => setOpen(true)}
        >
          Sheet
        </Button>
      </div>
      {open && (
        <Dialog wide title={name} onClose={() => setOpen(false)} footer={claim}>
          <LazySheet actor={character} />
        </Dialog>
      )}
    </div>
  );
}

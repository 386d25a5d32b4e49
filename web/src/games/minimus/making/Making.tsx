/** Getting a character: made together, typed in, or claimed. */

import { Avatar, Button, Dialog, Empty, OfferButton, OfferForm, Panel } from "@shell";
import { Clapperboard, Drama, Hourglass, PenLine, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { Prompt } from "../play/Prompts";
import { Sheet } from "../sheet/Sheet";
import { type Character, useMinimus } from "../table";
import { STEPS, Step } from "./Steps";
import { TypeSheet } from "./TypeSheet";

export function Making({ goTo }: { goTo: (tab: string) => void }) {
  const { table, view, gm, mine, characters } = useMinimus();
  const me = gm ? "host" : table.me;
  const held = characters.filter(
    ({ story }) => story.stage !== "ready" && story.seat && story.holder === me,
  );
  return (
    <>
      {!gm && view.desk.choosing.step !== "closed" && (
        <Prompt icon={Clapperboard} says="The table is choosing a theme.">
          <Button kind="primary" onClick={() => goTo("theme")}>
            Have your say
          </Button>
        </Prompt>
      )}
      {gm && !characters.length && <Welcome goTo={goTo} />}
      {held.map((character, index) => (
        <Step key={character.id + character.story.stage} character={character} first={!index} />
      ))}
      {!gm && !mine && <Start />}
      {gm &&
        characters
          .filter(({ story }) => story.awaits_flaw)
          .map(({ id, name }) => (
            <Prompt
              key={id}
              icon={Drama}
              says={`${name} needs a flaw: a debt, a compulsion or a reputation that forces choices.`}
            >
              <OfferButton offer={table.offer("assign_flaw", { character: id })} kind="primary" />
            </Prompt>
          ))}
      {gm &&
        !view.scene &&
        characters.some(({ story, items }) => story.stage === "ready" && !items.length) && (
          <Prompt
            icon={PenLine}
            says="Hand out equipment to suit each character's skills and past."
          >
            <OfferButton offer={table.offer("give_item")} />
          </Prompt>
        )}
      {mine && mine.story.stage !== "ready" && !held.length && (
        <Prompt
          icon={Hourglass}
          says={`${table.seatName(mine.story.holder)} has your sheet. The next one for you to write on will appear here.`}
        />
      )}
      <Progress />
    </>
  );
}

function Welcome({ goTo }: { goTo: (tab: string) => void }) {
  const { table } = useMinimus();
  return (
    <Empty icon={Users} title="Gather your players" class="card">
      <p>
        They make their characters together, each on their own screen. Meanwhile you can set a theme
        and plan the story, or write ready-made characters for them to claim.
      </p>
      <div class="row">
        <Button kind="primary" onClick={() => table.open("invite")}>
          Invite players
        </Button>
        <Button onClick={() => goTo("desk")}>Set the theme</Button>
        <TypeSheet label="Write a character" />
      </div>
    </Empty>
  );
}

function Start() {
  const { table, view, characters } = useMinimus();
  const free = characters.filter(({ id }) => table.can("claim_character", { character: id }));
  const fallen = characters.find(
    ({ story, condition }) => story.seat === table.me && condition === "dead" && !story.has_heir,
  );
  return (
    <>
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
      <Panel
        title={
          fallen ? "Your next character" : free.length ? "Or make your own" : "Make your character"
        }
        icon={PenLine}
        rule="creation"
        tone={free.length ? undefined : "accent"}
      >
        {fallen && <p>{fallen.name}'s bennies pass to whoever you play next, with three more.</p>}
        {view.desk.theme && <p class="mm-setting">The theme: {view.desk.theme}</p>}
        <p class="muted">
          Pick a name and a role that works with the others', such as smuggler, scholar or
          bodyguard.
        </p>
        <OfferForm offer={table.offer("start_character")} submit="Begin" />
        <TypeSheet label="I have a finished sheet" quiet />
      </Panel>
    </>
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
        <Avatar name={name} id={id} size="large" />
        <div class="grow">
          <h3>{name}</h3>
          <p class="muted small">{story.role}</p>
        </div>
      </div>
      <p class="display">{abilities.map((each) => each.name).join(" ")}</p>
      <p class="small grow">{goals.map(({ text }) => text).join(" · ")}</p>
      <div class="row tight">
        {claim}
        <Button kind="quiet" onClick={() => setOpen(true)}>
          Read the sheet
        </Button>
      </div>
      {open && (
        <Dialog wide title={name} onClose={() => setOpen(false)} footer={claim}>
          <Sheet actor={character} />
        </Dialog>
      )}
    </div>
  );
}

/** Where each sheet is, for as long as any is going round. */
export function Progress() {
  const { table, gm, characters } = useMinimus();
  const [open, setOpen] = useState<string>();
  const making = characters.filter(({ story }) => story.stage !== "ready" && story.seat);
  const taken = making.find(({ id }) => id === open);
  if (!making.length) return null;
  const stages = Object.keys(STEPS);
  return (
    <Panel
      title="Around the table"
      icon={Users}
      actions={
        gm && (
          <Button size="small" kind="quiet" onClick={() => table.open("seats")}>
            Match the chairs
          </Button>
        )
      }
    >
      {making.map(({ id, name, story }) => (
        <div key={id} class="mm-line">
          <Avatar name={name} id={id} />
          <span class="grow">
            <b>{name}</b> {story.role && <span class="muted">{story.role}</span>}
            <small class="mm-block">
              {STEPS[story.stage as keyof typeof STEPS]}, with {table.seatName(story.holder)}
            </small>
          </span>
          <span
            class="mm-steps"
            role="img"
            aria-label={`Step ${stages.indexOf(story.stage) + 1} of ${stages.length}`}
          >
            {stages.map((stage, index) => (
              <i key={stage} class={index <= stages.indexOf(story.stage) ? "is-on" : undefined} />
            ))}
          </span>
          {gm && story.holder !== "host" && (
            <Button size="small" kind="quiet" onClick={() => setOpen(id)}>
              Fill in
            </Button>
          )}
        </div>
      ))}
      {taken && (
        <Dialog wide title={`${taken.name}'s sheet`} onClose={() => setOpen(undefined)}>
          <Step key={taken.story.stage} character={taken} />
        </Dialog>
      )}
    </Panel>
  );
}

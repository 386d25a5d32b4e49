/** Every sheet at the table, one at a time, and all of them on paper. */

import { Button, Choices, Empty, printOnly, Select, useStored } from "@shell";
import { Hourglass, Printer, ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import { Step } from "../making/Progress";
import { Prompt } from "../parts/pieces";
import { byName } from "../parts/words";
import { type Character, useMinimus } from "../table";
import type { ActorView } from "../types.gen";
import { Advance } from "./Advance";
import { PaperSheet } from "./PaperSheet";
import Sheet from "./Sheet";
import { TypeSheet } from "./TypeSheet";

/** Beyond this, the sheets are picked from a menu. */
const MAX_CHIPS = 8;

const print = (actors: ActorView[]) =>
  printOnly(
    <div>
      {actors.map((actor) => (
        <PaperSheet key={actor.id} actor={actor} />
      ))}
    </div>,
  );

export default function Sheets() {
  const { view, gm, mine, characters, findActor } = useMinimus();
  const [chosen, choose] = useStored<string | null>("minimus:sheet", null);
  const everyone = gm ? [...characters, ...view.npcs] : characters;
  const shown = findActor(chosen) ?? mine ?? everyone[0];
  if (!shown)
    return (
      <Empty icon={ScrollText} title="No sheets yet">
        <p>
          {gm
            ? "Players make theirs when they join. You can also write some for them to claim."
            : "Make your character under Play."}
        </p>
        {gm && <TypeSheet label="Write a character" />}
      </Empty>
    );
  const OneOf = gm && everyone.length <= MAX_CHIPS ? Choices : Select;
  const living = characters.filter(({ condition }) => condition !== "dead");
  const unfinished = characters.find(
    ({ id, story }) => id === shown.id && story.stage !== "ready" && !story.seat,
  );
  return (
    <div class="stack">
      <div class="row tight">
        <OneOf<string>
          class="mm-chooser"
          label="Whose sheet"
          hideLabel
          options={byName(everyone)}
          value={shown.id}
          onChange={choose}
        />
        <Button icon={Printer} kind="quiet" onClick={() => print([shown])}>
          Print
        </Button>
        {gm && living.length > 1 && (
          <Button icon={Printer} kind="quiet" onClick={() => print(living)}>
            Print all
          </Button>
        )}
        {gm && <TypeSheet label="Write a character" quiet />}
      </div>
      {gm && unfinished && <Unfinished key={unfinished.id} character={unfinished} />}
      <div class="card">
        <Sheet key={shown.id} actor={shown} titled />
      </div>
      {mine?.id === shown.id && mine.story.stage === "ready" && !view.in_session && (
        <Advance character={mine} />
      )}
    </div>
  );
}

/** A sheet that nobody has claimed yet, which the GM may finish too. */
function Unfinished({ character }: { character: Character }) {
  const [open, setOpen] = useState(false);
  if (open) return <Step key={character.story.stage} character={character} />;
  return (
    <Prompt icon={Hourglass} says={`Whoever claims ${character.name} will finish this sheet.`}>
      <Button onClick={() => setOpen(true)}>Fill it in yourself</Button>
    </Prompt>
  );
}

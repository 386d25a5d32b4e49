import {
  Button,
  Delete,
  Dialog,
  OfferButton,
  PictureField,
  printOnly,
  RuleLink,
  SeenBy,
  TextField,
} from "@shell";
import { ArrowLeftRight, PenLine, Printer, Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { DescribeHeroCommandBounds } from "../constants.gen";
import { DraftStatus, useTextDraft } from "../parts/drafts";
import { listsHero } from "../parts/offers";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";
import { Aids } from "./Aids";
import { Builder } from "./Builder";
import { Abilities } from "./Checks";
import { HeroEditor } from "./HeroEditor";
import { PaperSheets, Sheet } from "./Sheet";
import { Status } from "./Status";
import { Belongings } from "./things/Belongings";

/** A player's living heroes come first. While there are any, the dead are folded away. */
export function OwnHeroes({ heroes }: { heroes: HeroView[] }) {
  const dead = heroes.filter((hero) => hero.health === "dead").reverse();
  const living = heroes.filter((hero) => !dead.includes(hero));
  return (
    <div class="stack">
      {living.map((hero) => (
        <HeroPage key={hero.id} hero={hero} />
      ))}
      {dead.map((hero) => (
        <details key={hero.id} open={!living.length && hero === dead[0]}>
          <summary>{hero.name}, who died</summary>
          <HeroPage hero={hero} />
        </details>
      ))}
    </div>
  );
}

export function HeroPage({ hero }: { hero: HeroView }) {
  const table = useD20();
  const [open, setOpen] = useState<"describe" | "rebuild" | "correct">();
  const close = () => setOpen(undefined);
  const { gm } = table.view;
  const fields = { hero: hero.id };
  const sitOut = table.offersOf("sit_out").find(({ command }) => command.away !== hero.away);
  return (
    <div class="stack">
      <Sheet hero={hero} belongings={<Belongings hero={hero} />}>
        <Status hero={hero} />
        <div class="row tight">
          <Aids hero={hero} />
        </div>
        <Abilities hero={hero} />
      </Sheet>
      <div class="row tight">
        {gm && (
          <Button icon={Wrench} onClick={() => setOpen("correct")}>
            Correct
          </Button>
        )}
        {listsHero(table.offer("describe_hero"), hero.id) && (
          <Button icon={PenLine} onClick={() => setOpen("describe")}>
            Portrait and story
          </Button>
        )}
        {hero.can_rebuild && (
          <Button icon={ArrowLeftRight} onClick={() => setOpen("rebuild")}>
            Scores and class
          </Button>
        )}
        <Button icon={Printer} onClick={() => printOnly(<PaperSheets heroes={[hero]} />)}>
          Print
        </Button>
        {listsHero(table.offer("claim_hero"), hero.id) && (
          <OfferButton offer={table.offer("claim_hero")} fields={fields}>
            Play {hero.name}
          </OfferButton>
        )}
        {listsHero(sitOut, hero.id) && hero.health !== "dead" && (
          <OfferButton offer={sitOut} fields={{ ...fields, away: !hero.away }}>
            {hero.away ? "Come back" : "Sit out"}
          </OfferButton>
        )}
        {listsHero(table.offer("retire_hero"), hero.id) && (
          <Delete
            label="Retire"
            confirm="Yes, retire"
            question={`Take ${hero.name} out of the party for good? Undo brings them back.`}
            run={() => table.send({ type: "retire_hero", ...fields })}
          />
        )}
      </div>
      <small>
        <RuleLink rule={hero.sheet?.hero_class ?? "classes"}>
          These numbers are house rules
        </RuleLink>
      </small>
      {open === "describe" && <Describe hero={hero} close={close} />}
      {open === "correct" && gm && <HeroEditor hero={hero} gm={gm} close={close} />}
      {open === "rebuild" && (
        <Dialog title="Scores and class" onClose={close} wide>
          <Builder hero={hero} />
        </Dialog>
      )}
    </div>
  );
}

function Describe({ hero, close }: { hero: HeroView; close(): void }) {
  const saved = { name: hero.name, about: hero.about, picture: hero.picture };
  const draft = useTextDraft(`describe:${hero.id}`, saved);
  const { name, about, picture } = draft.values;
  async function save() {
    const { changes, edited } = draft;
    if (!edited || (await draft.send({ type: "describe_hero", hero: hero.id, ...changes })))
      close();
  }
  const footer = (
    <Button kind="primary" onClick={save} disabled={!name.trim()}>
      Save
    </Button>
  );
  return (
    <Dialog title="Who is this?" onClose={close} footer={footer}>
      <TextField
        label="Name"
        value={name}
        onValue={(name) => draft.edit({ name })}
        {...DescribeHeroCommandBounds.name}
      />
      <PictureField
        key={hero.id}
        label="Portrait"
        portrait
        value={picture}
        onChange={(picture) => draft.edit({ picture })}
      />
      <TextField
        label="Looks and past"
        value={about}
        onValue={(about) => draft.edit({ about })}
        {...DescribeHeroCommandBounds.about}
        multiline
        rows={6}
      />
      <DraftStatus of={draft} />
      <SeenBy who="everyone" />
    </Dialog>
  );
}

import {
  Button,
  Delete,
  Dialog,
  OfferButton,
  printOnly,
  RuleLink,
  TextField,
  useDraft,
} from "@shell";
import { ArrowLeftRight, PenLine, Printer, Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEditor } from "../gm/HeroEditor";
import { Helps } from "../play/Helps";
import { useD20 } from "../table";
import type { HeroView } from "../types.gen";
import { Builder } from "./Builder";
import { Abilities } from "./Checks";
import { PaperSheets, Sheet } from "./Sheet";
import { Standing } from "./Standing";

export function HeroPage({ hero }: { hero: HeroView }) {
  const table = useD20();
  const [open, setOpen] = useState<"describe" | "rebuild" | "correct">();
  const close = () => setOpen(undefined);
  const fields = { hero: hero.id };
  return (
    <div class="stack">
      <Sheet hero={hero}>
        <Standing hero={hero} />
        <div class="row tight">
          <Helps hero={hero} />
        </div>
        <Abilities hero={hero} />
      </Sheet>
      <div class="row tight">
        {table.isHost && (
          <Button icon={Wrench} onClick={() => setOpen("correct")}>
            Correct
          </Button>
        )}
        {hero.plays && (
          <Button icon={PenLine} onClick={() => setOpen("describe")}>
            Describe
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
        {!hero.seat && hero.health !== "dead" && (
          <OfferButton offer={table.offer("claim_hero")} fields={fields}>
            Play {hero.name}
          </OfferButton>
        )}
        {hero.plays && (
          <OfferButton offer={table.offer("sit_out")} fields={{ ...fields, away: !hero.away }}>
            {hero.away ? "Come back" : "Sit out"}
          </OfferButton>
        )}
        {hero.plays && table.can("retire_hero") && (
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
      {open === "correct" && <HeroEditor hero={hero} close={close} />}
      {open === "rebuild" && (
        <Dialog title="Scores and class" onClose={close} wide>
          <Builder hero={hero} />
        </Dialog>
      )}
    </div>
  );
}

function Describe({ hero, close }: { hero: HeroView; close(): void }) {
  const table = useD20();
  const [name, setName, clearName] = useDraft(`name:${hero.id}`, hero.name);
  const [about, setAbout, clearAbout] = useDraft(`about:${hero.id}`, hero.about);
  async function save() {
    if (!(await table.send({ type: "describe_hero", hero: hero.id, name, about }))) return;
    clearName();
    clearAbout();
    close();
  }
  const footer = (
    <Button kind="primary" onClick={save} disabled={!name.trim()}>
      Save
    </Button>
  );
  return (
    <Dialog title="Who is this?" onClose={close} footer={footer}>
      <TextField label="Name" value={name} onValue={setName} maxLength={80} />
      <TextField
        label="Looks, past and belongings"
        value={about}
        onValue={setAbout}
        maxLength={4000}
        multiline
        rows={6}
      />
    </Dialog>
  );
}

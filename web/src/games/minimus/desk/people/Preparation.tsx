/** What the GM keeps on someone on the map: their place in the scene, numbers, wound and notes. */

import { Button, Choices, OfferButton, usePreview } from "@shell";
import { DoorOpen, Drama } from "lucide-preact";
import { PreparePersonCommandBounds } from "../../constants.gen";
import { offerFor } from "../../parts/offers";
import { useGm } from "../../table";
import type { PersonView } from "../../types.gen";
import { SavedText, useTextDraft } from "../forms/SavedText";
import { Namesakes } from "./Namesakes";

const WOUNDS = Array.from({ length: PreparePersonCommandBounds.wound.max + 1 }, (_, level) => ({
  value: level,
  label: level ? `Level ${level}` : "None",
}));

export function Preparation({ person }: { person: PersonView }) {
  return (
    <>
      <Namesakes about={person.id} />
      {!person.character && <Prepared key={person.id} person={person} />}
    </>
  );
}

function Prepared({ person }: { person: PersonView }) {
  const { table, gm } = useGm();
  const { numbers = "", notes = "", rolls } = gm.people.find(({ id }) => id === person.id) ?? {};
  const about = { type: "prepare_person", person: person.id } as const;
  const [typed] = useTextDraft(`numbers:${person.id}`);
  const { data, error } = usePreview(table, typed ? { ...about, numbers: typed } : null);
  const npc = table.view.npcs.find((each) => each.person === person.id);
  const bringOn = offerFor(table, { type: "bring_on", person: person.id, hidden: !!person.hidden });
  const unseen = "Only you see these, until they are in view in a scene.";
  return (
    <>
      {npc ? (
        <div class="spread">
          <small>{npc.hidden ? "Waiting unseen in the scene" : "In the scene"}</small>
          <Button
            size="small"
            icon={DoorOpen}
            onClick={() => table.send({ type: "remove_actor", actor: npc.id })}
          >
            Send off
          </Button>
        </div>
      ) : (
        table.view.scene && (
          <OfferButton offer={bringOn} size="small" icon={Drama}>
            {person.hidden ? "Have them wait unseen in the scene" : "Bring into the scene"}
          </OfferButton>
        )
      )}
      <details class="desk-inset" open={!!(numbers || notes || person.wound)}>
        <summary>Numbers and private notes</summary>
        <div class="stack tight">
          <SavedText
            id={`notes:${person.id}`}
            label="Private notes"
            placeholder="Only you see these. They are exported with the adventure."
            {...PreparePersonCommandBounds.notes}
            value={notes}
            save={(text) => table.send({ ...about, notes: text })}
          />
          <SavedText
            id={`numbers:${person.id}`}
            label="They roll with"
            oneLine
            placeholder="+2, Defense 3, spear, Tough!"
            {...PreparePersonCommandBounds.numbers}
            hint={typed ? (error ?? data?.meaning) : rolls ? `Now: ${rolls}` : unseen}
            value={numbers}
            save={(text) => table.send({ ...about, numbers: text })}
          />
          <Choices
            label={person.hidden ? "Worst wound" : "Worst wound (everyone sees it)"}
            options={WOUNDS}
            value={person.wound ?? 0}
            onChange={(wound) => table.send({ ...about, wound })}
          />
        </div>
      </details>
    </>
  );
}

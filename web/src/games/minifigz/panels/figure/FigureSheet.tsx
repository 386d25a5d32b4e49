/** All about one figure, and everything that it may do at any time. */

import { Button, Chip, capital, counted, Dialog, Tabs } from "@shell";
import { useState } from "preact/hooks";
import { GadgetIcon, SideBadge } from "../../art";
import { FigureLook } from "../../art/editor/FigureLook";
import type { Restyling } from "../../art/editor/LookPicker";
import { isOffered } from "../../shared/offers";
import { inches } from "../../shared/words";
import { kitOf, useBattle } from "../../table";
import type { FigureView } from "../../types.gen";
import { Face, stateOf } from "./Face";
import { Facts } from "./Facts";
import { AskFirst, SpendPower } from "./Powers";
import { Agreed, Corrections } from "./Referee";

function Kit({ figure }: { figure: FigureView }) {
  const table = useBattle();
  const { view } = table;
  const kit = kitOf(view, figure);
  const { photo } = kit.look;
  const text = photo ? kit.text.replace(`photo ${photo}`, "with a photo") : kit.text;
  const facts = [
    !figure.steed && `reaches ${inches(figure.reach)}`,
    figure.big && "Big Fig",
    kit.look.flying && "flies",
    !!figure.seats && counted(figure.seats, "seat"),
    ...stateOf(view, figure),
  ].filter((fact) => typeof fact === "string");
  return (
    <div class="stack">
      <div class="fz-sheet-top">
        <Face view={view} figure={figure} size="6.5rem" />
        <div class="stack tight">
          <p>{capital(text)}</p>
          <div class="row tight">
            {[...new Set(facts)].map((fact) => (
              <Chip key={fact}>{capital(fact)}</Chip>
            ))}
          </div>
        </div>
      </div>
      <Facts figure={figure} />
      {figure.blocks > 0 && isOffered(table, "drop", figure.side) && (
        <div class="row tight">
          {kit.items.map(({ gadget, called }, item) => (
            <Button
              key={item}
              disabled={table.busy}
              onClick={() => table.send({ type: "drop", figure: figure.id, item })}
            >
              <GadgetIcon gadget={gadget} called={called} size="1.6rem" />
              Drop {called || gadget}
            </Button>
          ))}
        </div>
      )}
      {figure.blocks > 0 && <SpendPower figure={figure} />}
      {figure.blocks > 0 && <AskFirst figure={figure} />}
      {figure.can_lose_part && isOffered(table, "lose_part", figure.side) && (
        <fieldset class="field">
          <legend class="field-label">A lost block may take a part with it</legend>
          <div class="row tight">
            {kit.parts.map((name, part) => (
              <Button
                key={part}
                size="small"
                disabled={table.busy}
                onClick={() => table.send({ type: "lose_part", figure: figure.id, part })}
              >
                Lose {name}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}

export type FigureSheetProps = { figure: FigureView; onClose: () => void };

export default function FigureSheet({ figure, onClose }: FigureSheetProps) {
  const table = useBattle();
  const [tab, setTab] = useState("kit");
  const agreeing = useState({});
  const correcting = useState({});
  const restyling = useState<Restyling>({});
  const tabs = [
    { id: "kit", label: "Kit" },
    ...(isOffered(table, "change_look", figure.side) ? [{ id: "look", label: "Look" }] : []),
    ...(table.can("agree") && figure.blocks ? [{ id: "agreed", label: "As agreed" }] : []),
    ...(table.can("correct") ? [{ id: "correct", label: "Correct" }] : []),
  ];
  const title = (
    <>
      <SideBadge side={figure.side} /> {figure.name}
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {tabs.length === 1 ? (
        <Kit figure={figure} />
      ) : (
        <Tabs label="About this figure" tabs={tabs} value={tab} onChange={setTab}>
          {tab === "kit" && <Kit figure={figure} />}
          {tab === "look" && <FigureLook figure={figure} edits={restyling} onDone={onClose} />}
          {tab === "agreed" && (
            <Agreed figure={figure} edits={agreeing} onDone={() => setTab("kit")} />
          )}
          {tab === "correct" && (
            <Corrections figure={figure} edits={correcting} onDone={() => setTab("kit")} />
          )}
        </Tabs>
      )}
    </Dialog>
  );
}

import { Button, counted, Notice, Toggle } from "@shell";
import { type Dispatch, type StateUpdater, useState } from "preact/hooks";
import { kitOf, useBattle } from "../../table";
import type { FigureView } from "../../types.gen";
import { LookPicker } from "../lazy";
import { Portrait } from "../Portrait";
import type { Restyling } from "./LookPicker";
import "./editor.css";

type Props = {
  figure: FigureView;
  /** Kept by the figure's sheet, so that they outlast a change of tab. */
  edits: [Restyling, Dispatch<StateUpdater<Restyling>>];
  onDone: () => void;
};

/** Changes the look of a figure at a table. It is tried on first, and sent as one command. */
export function FigureLook({ figure, edits: [changes, setChanges], onDone }: Props) {
  const table = useBattle();
  const [alike, setAlike] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const now = kitOf(table.view, figure).look;
  const { look: like = now.like, colours = now.colours, photo = now.photo } = changes;
  const look = { ...now, like, colours, photo };
  const twins = table.view.figures.filter(
    ({ id, side, kit }) => id !== figure.id && side === figure.side && kit === figure.kit,
  );

  async function save() {
    const refusal = await table.attempt({
      type: "change_look",
      figure: figure.id,
      alike,
      ...changes,
    });
    setProblem(refusal);
    if (!refusal) onDone();
  }

  return (
    <div class="stack">
      <div class="fz-fitting">
        <Portrait
          look={look}
          side={figure.side}
          size="5.5rem"
          label={`${figure.name}, as tried on`}
        />
        <div class="stack tight">
          {twins.length > 0 && (
            <Toggle
              label={`And the ${counted(twins.length, "other")} like it`}
              checked={alike}
              onChange={setAlike}
            />
          )}
          <Button kind="primary" disabled={!Object.keys(changes).length} onClick={save}>
            Use this look
          </Button>
        </div>
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
      <LookPicker
        look={look}
        side={figure.side}
        onChange={(change) => setChanges((old) => ({ ...old, ...change }))}
      />
    </div>
  );
}

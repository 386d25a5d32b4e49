/** Drawing terrain on the field with a finger. */

import { Button, Choices } from "@shell";
import { Check } from "lucide-preact";
import { EFFECTS, nameOf } from "../../../board/drawing/pieces";
import type { Landscaping } from "./landscaping";

const HOW = {
  wall: "Draw along a wall",
  "low wall": "Draw along a low wall",
  rough: "Draw round rough ground",
};
type Pen = keyof typeof HOW;
const PENS = (Object.keys(HOW) as Pen[]).map((kind) => ({ value: kind, label: nameOf({ kind }) }));

export function Tracing({ pen, setPen }: { pen: Pen; setPen: Landscaping["setPen"] }) {
  return (
    <div class="stack tight">
      <Choices label="Trace" hideLabel options={PENS} value={pen} onChange={setPen} />
      <p role="status">
        <b>{HOW[pen]}</b> ({EFFECTS[pen]}).
      </p>
      <p class="fz-hint">
        Two fingers or the wheel zoom. Undo takes a line back, and a tap on a piece lets you change
        it.
      </p>
      <Button icon={Check} onClick={() => setPen(undefined)}>
        Done tracing
      </Button>
    </div>
  );
}

/** The four outcomes that a card holds ready. */

import { TextField } from "@shell";
import { LINE, useGm } from "../../table";
import type { Ending, SceneCardView } from "../../types.gen";
import { Several } from "../fields";
import { numberOf, RESULTS } from "./IndexCard";
import { PlannedChanges } from "./PlannedChanges";

const SLOTS = ["no_and", "no_and", "yes_but", "yes_but"] as const;

/** The card's outcomes in their four places, with blanks for those not yet written. */
export function fourEndings(endings: Ending[]): Ending[] {
  return SLOTS.map(
    (result, index) =>
      endings.filter((each) => each.result === result)[index % 2] ?? {
        result,
        text: "",
        changes: [],
        leads_to: [],
      },
  );
}

type Props = { card?: SceneCardView; endings: Ending[]; onChange: (endings: Ending[]) => void };

export function EndingEditor({ card, endings, onChange }: Props) {
  const { desk, gm } = useGm();
  const setEnding = (index: number, part: Partial<Ending>) =>
    onChange(endings.with(index, { ...endings[index], ...part }));
  const others = gm.cards
    .filter(({ id }) => id !== card?.id)
    .map((each) => ({ value: each.id, label: `${numberOf(desk, each.id)}. ${each.text.title}` }));
  return (
    <div class="grid desk-halves">
      {endings.map((ending, index) => {
        const label = `${RESULTS[ending.result]}… (${(index % 2) + 1})`;
        return (
          <div key={index} class="stack tight desk-inset">
            <TextField
              label={label}
              multiline
              rows={2}
              maxLength={LINE}
              value={ending.text ?? ""}
              onValue={(value) => setEnding(index, { text: value })}
            />
            <PlannedChanges
              label={`Changes to the map: ${label}`}
              value={ending.changes ?? []}
              onChange={(changes) => setEnding(index, { changes })}
            />
            <Several
              label="Leads to"
              options={others}
              value={ending.leads_to ?? []}
              onChange={(leads_to) => setEnding(index, { leads_to })}
            />
          </div>
        );
      })}
    </div>
  );
}

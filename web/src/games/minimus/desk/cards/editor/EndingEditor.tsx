/** The four outcomes that a card holds ready. */

import { TextField } from "@shell";
import { EndingBounds } from "../../../constants.gen";
import { useGm } from "../../../table";
import type { Ending, SceneCardView } from "../../../types.gen";
import { MultiSelect } from "../../forms/fields";
import { type CardDraft, ENDINGS_PER_RESULT } from "../draft";
import { PlannedChanges } from "../PlannedChanges";
import { numberOf, RESULT_NAMES } from "../words";

export function EndingEditor({ card, draft }: { card?: SceneCardView; draft: CardDraft }) {
  const { desk, gm } = useGm();
  const { endings } = draft.text;
  const setEnding = (index: number, part: Partial<Ending>) =>
    draft.set({ endings: endings.with(index, { ...endings[index], ...part }) });
  const others = gm.cards
    .filter(({ id }) => id !== card?.id)
    .map((each) => ({ value: each.id, label: `${numberOf(desk, each.id)}. ${each.text.title}` }));
  return (
    <div class="grid desk-halves">
      {endings.map((ending, index) => {
        const label = `${RESULT_NAMES[ending.result]}… (${(index % ENDINGS_PER_RESULT) + 1})`;
        return (
          <div key={index} class="stack tight desk-inset">
            <TextField
              label={label}
              multiline
              rows={2}
              {...EndingBounds.text}
              value={ending.text ?? ""}
              onValue={(value) => setEnding(index, { text: value })}
            />
            <PlannedChanges
              label={`Changes to the map: ${label}`}
              {...EndingBounds.changes}
              value={ending.changes ?? []}
              onChange={(changes) => setEnding(index, { changes })}
              link={draft.links[index]}
              onLink={(link) => draft.setLink(index, link)}
            />
            <MultiSelect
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

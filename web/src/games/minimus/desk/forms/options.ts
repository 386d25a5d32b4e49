/** People and goals from the map, as a field's options. */

import type { PersonView } from "../../types.gen";

export const personOptions = (people: PersonView[]) =>
  people.map(({ id, name, hidden }) => ({ value: id, label: hidden ? `${name} (hidden)` : name }));

export function goalOptions(people: PersonView[]) {
  return people
    .filter((each) => each.character && !each.dead)
    .flatMap(({ name, goals = [] }) =>
      goals.map(({ id, text }) => ({ value: id, label: `${name}: ${text}` })),
    );
}

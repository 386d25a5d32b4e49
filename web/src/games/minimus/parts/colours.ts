import { cx } from "@shell";
import type { PersonView } from "../types.gen";

/** How many `desk-circle-` colours the style sheet has. */
const CIRCLES = 6;

/** The classes that colour a person: by whose circle they are in, unless hidden or the antagonist. */
export const colourOf = (person: PersonView) =>
  cx(
    !!person.circle && `desk-circle-${((person.circle - 1) % CIRCLES) + 1}`,
    person.hidden && "desk-circle-hidden",
    person.antagonist && "desk-circle-antagonist",
  );

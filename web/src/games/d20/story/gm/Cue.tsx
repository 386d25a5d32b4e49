import { OfferButton } from "@shell";
import { BookOpen, ChevronsRight, Dices, Feather, Signpost, Sunrise, Swords } from "lucide-preact";
import { useD20 } from "../../table";
import type { Cue } from "../../types.gen";

const ICONS: Partial<Record<Cue["kind"], typeof Dices>> = {
  tell: BookOpen,
  check: Dices,
  ask: Feather,
  choose: Signpost,
  fight: Swords,
  next_session: Sunrise,
};

/** The GM's one big button: whatever the story asks for next. */
export function CueButton({ cue }: { cue: Cue }) {
  const table = useD20();
  const { options } = table.view.story;
  if (!cue.waits)
    return (
      <OfferButton
        offer={table.offer("go_on")}
        kind="primary"
        size="large"
        class="d20-cue"
        icon={ICONS[cue.kind] ?? ChevronsRight}
      >
        <span>{cue.label}</span>
      </OfferButton>
    );
  const closing = table.offersOf("take_choice").find(({ blanks }) => !blanks?.length);
  return (
    <div class="d20-cue d20-hint">
      {cue.label}
      {options.some(({ heroes }) => heroes.length) && <OfferButton offer={closing} size="small" />}
    </div>
  );
}

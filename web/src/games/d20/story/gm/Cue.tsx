import { OfferButton } from "@shell";
import { BookOpen, ChevronsRight, Dices, Feather, Signpost, Sunrise, Swords } from "lucide-preact";
import { useCovered } from "../../parts/Private";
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
  const covered = useCovered().all;
  // Monsters that the GM has just brought on come before the story.
  const isAside = table.view.monsters.some(({ hp }) => hp) && cue.kind !== "fight";
  if (!cue.waits)
    return (
      <OfferButton
        offer={table.offer("go_on")}
        kind={isAside ? "plain" : "primary"}
        size={isAside ? "small" : "large"}
        class="d20-cue"
        icon={(!covered && ICONS[cue.kind]) || ChevronsRight}
      >
        <span>{covered ? "Go on" : cue.label}</span>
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

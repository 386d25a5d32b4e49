/** The reference as any page mounts it, and at a table the newcomer's cards as well. */

import { useState } from "preact/hooks";
import type { GameClient } from "../../contract";
import { device, useStore } from "../../device/store";
import { Dialog } from "../../parts/Dialog";
import { lazyPart } from "../../parts/lazy";
import { closeRules, openReference } from "../../parts/RuleLink";
import { useTable } from "../../session/context";
import { Primer } from "./Primer";
import type { ReferenceProps } from "./Reference";

const Reference = lazyPart<ReferenceProps>(import.meta.glob("./Reference.tsx"));

export function RulesDialog(props: Pick<ReferenceProps, "now" | "onPrimer">) {
  const place = openReference.value;
  if (!place) return null;
  return (
    <Dialog title="Rules" class="rules-sheet" onClose={closeRules}>
      <Reference game={place.game} wanted={place.section} {...props} />
    </Dialog>
  );
}

export function TableHelp({ client: { primer, rulesNow } }: { client: GameClient }) {
  const table = useTable();
  const [seen, setSeen] = useStore<string[]>(device, "primers-seen", []);
  const [asked, setAsked] = useState(false);
  const isNew = !seen.includes(table.game);
  const hasCards = primer && !table.spectator;
  const showCards = () => {
    closeRules();
    setAsked(true);
  };
  const putAway = () => {
    if (isNew) setSeen([...seen, table.game]);
    setAsked(false);
  };
  return (
    <>
      {hasCards && (isNew || asked) && (
        <Primer cards={primer(table)} asked={asked} onDone={putAway} />
      )}
      {openReference.value && (
        <RulesDialog now={rulesNow?.(table)} onPrimer={hasCards ? showCards : undefined} />
      )}
    </>
  );
}

/** The party and the NPCs. */

import { Button, Dialog, lazyPart } from "@shell";
import { Drama, Star, Swords } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LazySheet } from "../../parts/LazySheet";
import { useMinimus } from "../../table";
import type { ActorView } from "../../types.gen";
import { type CastActions, Member } from "./Member";

const AddNpc = lazyPart(import.meta.glob("./AddNpc.tsx"));

/** `children` go under the NPCs. */
export function Cast({ children, ...props }: CastActions & { children?: ComponentChildren }) {
  const { table, view, gm, party, findActor } = useMinimus();
  const [open, setOpen] = useState<string>();
  const shown = findActor(open);
  const others = party.filter(({ id }) => id !== view.mine);
  const npcs = view.npcs.filter(({ condition }) => condition !== "dead");
  const list = (actors: ActorView[]) => (
    <ul class="mm-cast">
      {actors.map((each) => (
        <Member key={each.id} who={each} onOpen={() => setOpen(each.id)} {...props} />
      ))}
    </ul>
  );
  const { acting, roll } = props;
  const attack = (target: string) => {
    setOpen(undefined);
    if (acting) roll?.({ actor: acting.id, attack: target });
  };
  const sections = [
    others.length > 0 && (
      <section key="party" class="stack tight">
        <h2 class="eyebrow">{gm || table.spectator ? "The party" : "Your companions"}</h2>
        {list(others)}
        {!table.spectator && (
          <small class="mm-key">
            <Star aria-hidden="true" />
            {gm ? (
              <>
                {" gives a bennie, and "}
                <Drama aria-hidden="true" /> pays for a flaw. Tap a goal when they act on it.
              </>
            ) : (
              " proposes a bennie for a friend who played well."
            )}
          </small>
        )}
      </section>
    ),
    (npcs.length > 0 || gm) && (
      <section key="npcs" class="stack tight">
        <h2 class="eyebrow">{gm ? "NPCs" : "Also here"}</h2>
        {npcs.length > 0 && list(npcs)}
        {children}
        {gm && <AddNpc />}
      </section>
    ),
  ];
  return (
    <>
      {gm && !view.scene ? sections : sections.reverse()}
      {!gm && (
        <p class="sr-only" aria-live="polite">
          {npcs.length > 0 && `In view: ${npcs.map(({ name }) => name).join(", ")}`}
        </p>
      )}
      {shown && (
        <Dialog
          wide
          title={shown.name}
          onClose={() => setOpen(undefined)}
          footer={
            acting &&
            acting.id !== shown.id &&
            !shown.hidden && (
              <Button icon={Swords} onClick={() => attack(shown.id)}>
                Attack as {acting.name}
              </Button>
            )
          }
        >
          <LazySheet actor={shown} />
        </Dialog>
      )}
    </>
  );
}

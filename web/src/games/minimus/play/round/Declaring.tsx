import { Button, SeenBy, TextField, useForm } from "@shell";
import { DeclareCommandBounds } from "../../constants.gen";
import { useMinimus } from "../../table";
import type { ActorView, RoundView, SlotView } from "../../types.gen";

export function Declaring({ round }: { round: RoundView }) {
  const { table, gm, findActor } = useMinimus();
  const mine = round.slots.filter((slot) => table.can("declare", { actor: slot.actor }));
  const fields = mine.map((slot) => {
    const who = findActor(slot.actor);
    return who && <Declaration key={who.id} who={who} slot={slot} round={round.id} />;
  });
  if (!gm)
    return (
      <>
        {fields}
        {mine.length > 0 && (
          <p class="muted small">
            One plain action, with no “if” or “after”. Cards then decide who goes first.
          </p>
        )}
      </>
    );
  return mine.length ? (
    <details class="mm-fold">
      <summary>Type what the NPCs do, or just say it</summary>
      <div class="stack tight">{fields}</div>
    </details>
  ) : null;
}

function Declaration({ who, slot, round }: { who: ActorView; slot: SlotView; round: string }) {
  const { seenBy } = useMinimus();
  const words = useForm(`declare:${round}:${who.id}`, slot.declaration ?? "");
  const declared = slot.declaration !== null;
  const submit = (event: Event) => {
    event.preventDefault();
    words.send({ type: "declare", actor: who.id, text: words.value });
  };
  return (
    <form onSubmit={submit}>
      <div class="mm-inline">
        <TextField
          label={`What ${who.name} does`}
          placeholder="Or just say it"
          {...DeclareCommandBounds.text}
          value={words.value}
          onValue={words.set}
          error={words.problem}
        />
        <Button type="submit" kind={declared ? "plain" : "primary"}>
          {declared ? "Change" : "Ready"}
        </Button>
      </div>
      {words.unsaved && <SeenBy who={seenBy(who)} />}
    </form>
  );
}

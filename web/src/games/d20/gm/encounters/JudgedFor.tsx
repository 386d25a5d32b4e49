import { Button, Chip, Choices, Dialog, toggled, useStored } from "@shell";
import { useState } from "preact/hooks";
import { STAGE } from "../../constants.gen";
import { useD20 } from "../../table";

type Choice = { session?: number; heroes?: string[] };
type Judging = ReturnType<typeof useJudging>;

/** Whom the GM wants an encounter judged for. A choice lapses when its session comes. */
export function useJudging(encounter: string) {
  const { gm, heroes, fight, campaign, session: now } = useD20().view;
  const [kept, choose] = useStored<Choice & { at?: number }>(`judged:${campaign}:${encounter}`, {});
  const fixed = encounter === STAGE && !!fight;
  const later = gm?.later_sessions ?? [];
  // Until the GM chooses, a later scene is judged for its own session.
  const wanted = kept.at
    ? kept.session
    : gm?.story.scenes.find(({ id }) => id === encounter)?.session;
  const session = fixed || (wanted ?? 0) <= now ? undefined : wanted;
  const living = heroes.filter((hero) => hero.sheet && hero.health !== "dead");
  const stillApplies = !fixed && (session || kept.at === now);
  const chosen = stillApplies ? kept.heroes : undefined;
  return {
    fixed,
    later,
    session,
    living,
    heroes: chosen,
    fighting: chosen ?? living.filter((hero) => session || !hero.away).map(({ id }) => id),
    choose: (changes: Choice) => choose({ session, heroes: chosen, ...changes, at: now }),
  };
}

export function JudgedFor({ judging, words }: { judging: Judging; words: string }) {
  const { level } = useD20().view;
  const [open, setOpen] = useState(false);
  const { fixed, later, session, living, fighting, choose } = judging;
  const close = () => setOpen(false);
  const when = [
    { value: 0, label: `Now, at level ${level}` },
    ...later.map((each) => ({
      value: each.session,
      label: `Session ${each.session}, at level ${each.level}`,
    })),
  ];
  return (
    <div class="d20-judged-for">
      <small>{words && `For ${words}.`}</small>
      {!fixed && (
        <Button size="small" kind="quiet" onClick={() => setOpen(true)}>
          Judge for…
        </Button>
      )}
      {open && (
        <Dialog
          title="Whom to judge it for"
          onClose={close}
          footer={
            <Button kind="primary" onClick={close}>
              Done
            </Button>
          }
        >
          <Choices
            label="When it is fought"
            options={when}
            value={session ?? 0}
            onChange={(value) => choose({ session: value || undefined })}
          />
          <fieldset class="field">
            <legend class="field-label">Who fights</legend>
            <div class="row tight">
              {living.map(({ id, name }) => (
                <Chip
                  key={id}
                  selected={fighting.includes(id)}
                  onClick={() => choose({ heroes: toggled(fighting, id) })}
                >
                  {name}
                </Chip>
              ))}
            </div>
          </fieldset>
        </Dialog>
      )}
    </div>
  );
}

import { Button, Chip, listed, Notice, RuleLink, SeenBy, TextField, usePreview } from "@shell";
import { BookOpen, Plus, Scale } from "lucide-preact";
import { useState } from "preact/hooks";
import { AddMonsterLineCommandBounds as bounds, STAGE } from "../../constants.gen";
import { useD20 } from "../../table";
import type { Blueprint } from "../../types.gen";
import { Bestiary } from "./Bestiary";
import { type InventProps, useMonsterDraft } from "./draft";
import { Made } from "./Made";
import { Suggest } from "./Suggest";

const WORDS = ["ego", "hidden", "out of reach", "arrives later", "poison", "stuns", "tough"];

/** One line makes monsters. The bestiary and the chips only write in it. */
export default function MonsterLine({ encounter, onDone }: InventProps) {
  const table = useD20();
  const form = useMonsterDraft(encounter);
  const { line, carried } = form.value;
  const [open, setOpen] = useState<"bestiary" | "suggest">();
  const close = () => setOpen(undefined);
  const command = { type: "add_monster_line", line, carried, encounter } as const;
  const typed = line.replace(/[\s,;]+$/, "");
  const { data, error, loading } = usePreview(table, typed ? command : null);
  const problem = form.problem ?? error;
  const seen = data?.groups.filter((group) => encounter === STAGE && !group.unseen) ?? [];
  const mixed = seen.length > 0 && seen.length !== data?.groups.length;
  const lastKind = typed.slice(typed.lastIndexOf(";") + 1).toLowerCase();

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (await form.send(command)) onDone?.();
  }
  function pick(words: string, from?: Blueprint) {
    const others = carried.filter(({ name }) => name !== from?.name);
    form.set({
      line: typed ? `${typed}; ${words}` : words,
      carried: from ? [...others, from] : others,
    });
    close();
  }
  return (
    <>
      <form class="stack" onSubmit={onSubmit}>
        <div class="d20-beside">
          <TextField
            label="New monsters"
            placeholder="3 giant eels level 2, poison"
            autofocus={!!onDone}
            value={line}
            onValue={(line) => form.set({ line, carried })}
            {...bounds.line}
          />
          <Button type="submit" kind="primary" icon={Plus} disabled={!typed}>
            Add
          </Button>
        </div>
        <div class="row tight">
          <Button size="small" icon={BookOpen} onClick={() => setOpen("bestiary")}>
            Bestiary
          </Button>
          <Button size="small" icon={Scale} onClick={() => setOpen("suggest")}>
            Suggest a fight
          </Button>
          <RuleLink rule="monsters">What can I type?</RuleLink>
        </div>
        {typed && (
          <>
            <fieldset class="row tight" aria-label="Words to add">
              {WORDS.map((word) => (
                <Chip
                  key={word}
                  disabled={lastKind.split(/, ?/).includes(word)}
                  onClick={() => form.set({ line: `${typed}, ${word}`, carried })}
                >
                  + {word}
                </Chip>
              ))}
            </fieldset>
            <div class="d20-reading" aria-live="polite">
              {problem ? (
                <Notice tone={form.problem ? "bad" : undefined}>{problem}</Notice>
              ) : (
                data && <Made groups={data.groups} stale={loading} />
              )}
            </div>
            {mixed && (
              <small class="muted">
                Players will see only {listed(seen.map(({ name }) => name))}.
              </small>
            )}
            {data && !mixed && <SeenBy who={seen.length ? "everyone" : "you"} />}
          </>
        )}
      </form>
      {open === "bestiary" && <Bestiary onPick={pick} onClose={close} />}
      {open === "suggest" && <Suggest encounter={encounter} onClose={close} onDone={onDone} />}
    </>
  );
}

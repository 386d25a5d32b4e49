import { Button, Dialog, Select, Stepper, TextField, Toggle, useStored } from "@shell";
import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { LINE, NAME, PROSE, useGm } from "../../table";
import type { Ending, SceneCardText, SceneCardView } from "../../types.gen";
import { Several } from "../fields";
import { asOptions, goalOptions } from "../map/PersonDialogs";
import { STROKES } from "../plot/TheW";
import { numberOf, RESULTS } from "./IndexCard";
import { PlannedChanges } from "./PlannedChanges";

type Words = "title" | "shot" | "want" | "problem" | "obstacle" | "dynamic" | "tensioner" | "notes";
type Lists = "protagonists" | "cast" | "goals" | "flaws";

export const BLANK = {
  title: "",
  shot: "",
  protagonists: [],
  want: "",
  problem: "",
  obstacle: "",
  dynamic: "",
  changes: [],
  tensioner: "",
  endings: [],
  cast: [],
  goals: [],
  flaws: [],
  npcs: [],
  notes: "",
  cut: false,
  cliffhanger: false,
  act: "",
  stroke: 0,
};
const SLOTS = ["no_and", "no_and", "yes_but", "yes_but"] as const;

/** The card's outcomes in their four places, with blanks for those not yet written. */
function fourEndings(endings: Ending[]): Ending[] {
  return SLOTS.map(
    (result, index) =>
      endings.filter((each) => each.result === result)[index % 2] ?? {
        result,
        text: "",
        changes: [],
        leads_to: [],
      },
  );
}

function Part(props: { number: number; name: string; children: ComponentChildren }) {
  return (
    <section class="stack tight desk-part">
      <h3>
        <span class="desk-card-number">{props.number}</span> {props.name}
      </h3>
      {props.children}
    </section>
  );
}

export function CardEditor({ card, onClose }: { card?: SceneCardView; onClose: () => void }) {
  const { table, desk, gm } = useGm();
  const key = `desk:card:${card?.id ?? "new"}`;
  const [draft, setDraft] = useStored<Partial<SceneCardText> | undefined>(key, undefined);
  const text = { ...BLANK, session: gm.session, ...card?.text, ...draft };
  const endings = fourEndings(text.endings);
  const set = (part: Partial<SceneCardText>) => setDraft({ ...draft, ...part });
  const setEnding = (index: number, part: Partial<Ending>) =>
    set({ endings: endings.with(index, { ...endings[index], ...part }) });
  const finish = () => {
    setDraft(undefined);
    onClose();
  };
  const save = async () => {
    const written = endings.filter(
      (each) => each.text?.trim() || each.changes?.length || each.leads_to?.length,
    );
    const whole = { ...text, endings: written, npcs: text.npcs.filter(Boolean) };
    if (await table.send({ type: "write_card", card: card?.id, text: whole })) finish();
  };

  const words = (part: Words, label: string, maxLength = LINE) => (
    <TextField
      label={label}
      multiline={maxLength === PROSE}
      maxLength={maxLength}
      value={text[part]}
      onValue={(value) => set({ [part]: value })}
    />
  );
  const several = (part: Lists, label: string, options: { value: string; label: string }[]) => (
    <Several
      label={label}
      options={options}
      value={text[part]}
      onChange={(value) => set({ [part]: value })}
    />
  );
  const people = asOptions(desk.map.people);
  const flaws = gm.characters
    .filter(({ flaw }) => flaw)
    .map(({ id, name, flaw }) => ({ value: id, label: `${name}: ${flaw}` }));
  const others = gm.cards
    .filter(({ id }) => id !== card?.id)
    .map((each) => ({ value: each.id, label: `${numberOf(desk, each.id)}. ${each.text.title}` }));

  return (
    <Dialog
      wide
      title={card ? "Rewrite the card" : "A new scene card"}
      onClose={onClose}
      footer={
        <>
          {draft && (
            <Button kind="quiet" onClick={finish}>
              Discard changes
            </Button>
          )}
          <Button kind="primary" disabled={!text.title.trim()} onClick={save}>
            Save the card
          </Button>
        </>
      }
    >
      <div class="stack loose">
        <div class="stack tight">
          {words("title", "Title", NAME)}
          <div class="row loose">
            <Toggle label="Cut scene" checked={text.cut} onChange={(cut) => set({ cut })} />
            <Toggle
              label="Cliffhanger"
              checked={text.cliffhanger}
              onChange={(cliffhanger) => set({ cliffhanger })}
            />
          </div>
          <small>
            <Eye aria-hidden="true" /> Only the title is needed. The players will see the title and
            the establishing shot, then the closing question with the outcome that you pick.
          </small>
        </div>
        <Part number={1} name="Establishing shot">
          {words("shot", "Where are we, and what is going on?", PROSE)}
        </Part>
        <Part number={2} name="Protagonist">
          {several("protagonists", "Who is the scene for?", people)}
          {words("want", "What do they want?")}
          {several("goals", "Goals that it touches", goalOptions(desk.map.people))}
          {several("cast", "Who else is in it?", people)}
        </Part>
        <Part number={3} name="Problem">
          {words("problem", "What is wrong?")}
          {several("flaws", "Flaws that it involves (each pays a bennie)", flaws)}
        </Part>
        <Part number={4} name="Obstacle">
          {words("obstacle", "What stops an easy answer?")}
          <TextField
            label="NPCs to have ready, one on each line"
            placeholder="2x Guard +2, spear, mail"
            multiline
            rows={2}
            value={text.npcs.join("\n")}
            onValue={(lines) => set({ npcs: lines.split("\n") })}
          />
        </Part>
        <Part number={5} name="Map dynamic">
          {words("dynamic", "How does it change the map, whatever the outcome?")}
          <PlannedChanges
            label="The card's changes to the map"
            value={text.changes}
            onChange={(changes) => set({ changes })}
          />
        </Part>
        <Part number={6} name="Tensioner">
          {words(
            "tensioner",
            "Which question ends the scene? (The table reads it with the outcome.)",
          )}
          <div class="grid desk-halves">
            {endings.map((ending, index) => {
              const label = `${RESULTS[ending.result]}… (${(index % 2) + 1})`;
              return (
                <div key={index} class="stack tight desk-inset">
                  <TextField
                    label={label}
                    multiline
                    rows={2}
                    maxLength={LINE}
                    value={ending.text ?? ""}
                    onValue={(value) => setEnding(index, { text: value })}
                  />
                  <PlannedChanges
                    label={`Changes to the map: ${label}`}
                    value={ending.changes ?? []}
                    onChange={(changes) => setEnding(index, { changes })}
                  />
                  <Several
                    label="Leads to"
                    options={others}
                    value={ending.leads_to ?? []}
                    onChange={(leads_to) => setEnding(index, { leads_to })}
                  />
                </div>
              );
            })}
          </div>
        </Part>
        {words("notes", "Notes to yourself", PROSE)}
        <div class="grid desk-thirds">
          <Stepper
            label="Play session"
            min={1}
            max={30}
            value={text.session}
            onChange={(session) => set({ session })}
          />
          <Select
            label="Place on the W"
            value={text.stroke}
            onChange={(stroke) => set({ stroke })}
            options={["Not placed", ...STROKES].map((label, value) => ({ value, label }))}
          />
          {gm.acts.length > 0 && (
            <Select
              label="Act"
              value={text.act}
              onChange={(act) => set({ act })}
              options={[
                { value: "", label: "No act" },
                ...gm.acts.map(({ id, title }) => ({ value: id, label: title })),
              ]}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

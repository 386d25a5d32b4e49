import { counted, Notice, Panel, pageHref, Select, Spinner, useAsync, useKept } from "@shell";
import { useAppraisal, useWorkshop, withNames } from "../panels/kit/workshop";
import type { Army, Recording, Workshop } from "../types.gen";
import { Lineup } from "./builder/Shelf";
import { useArmyMenu, useSavedArmies } from "./builder/saved";
import { onField } from "./fairness/arenas";
import Fairness from "./fairness/Fairness";
import { Watching } from "./fairness/Watching";
import "./builder/builder.css";

/** `gamenight minifigz simulate --watch` serves its battle beside the page. */
async function fetchRecording(signal: AbortSignal): Promise<Recording> {
  const answer = await fetch("recording.json", { signal });
  if (!answer.ok) throw new Error("There is no battle here. Run minifigz simulate with --watch.");
  return answer.json();
}

function FromCommandLine() {
  return <Watching {...useAsync(fetchRecording, [])} />;
}

function Parade({ army, side }: { army: Army; side: number }) {
  const { appraisal } = useAppraisal(army);
  return (
    <>
      <Lineup appraisal={appraisal} side={side} />
      <small class="muted num">
        {appraisal ? `$${appraisal.total}, ${counted(appraisal.figures, "figure")}` : "…"}
      </small>
    </>
  );
}

function ContestForm({ workshop }: { workshop: Workshop }) {
  const menu = useArmyMenu(workshop);
  const { addReinforced } = useSavedArmies();
  const defaults = workshop.armies.slice(0, 2).map(({ id }) => id);
  const [ids, setIds] = useKept("minifigz:lab armies", defaults);
  const [field, setField] = useKept("minifigz:lab field", workshop.fields[0].id);
  const chosen = ids.map((id) => menu.find(({ value }) => value === id) ?? menu[0]);
  const [one, other] = chosen.map(({ army }) => withNames(army));
  const reinforce = (place: number, army: Army) => setIds(ids.with(place, addReinforced(army)));
  return (
    <div class="stack fl-page">
      <p class="muted">
        The computer fights two armies against each other, hundreds of times, by the real rules.
        Make your own in the <a href={pageHref("minifigz", "builder")}>army builder</a>.
      </p>
      <div class="fl-parades">
        {chosen.map(({ value, army }, place) => (
          <div key={place} class="stack tight card">
            <Select
              label={place ? "Second army" : "First army"}
              options={menu}
              value={value}
              onChange={(id) => setIds(ids.with(place, id))}
            />
            <Parade army={army} side={place} />
          </div>
        ))}
      </div>
      <Panel>
        <Select
          label="Field"
          options={workshop.fields.map(({ id, name }) => ({ value: id, label: name }))}
          value={field}
          onChange={setField}
        />
        <Fairness waitForTap armies={[one, other]} arena={onField(field)} onChange={reinforce} />
      </Panel>
    </div>
  );
}

export default function Lab({ rest = "" }: { rest?: string }) {
  const { workshop, error } = useWorkshop();
  if (rest === "recording") return <FromCommandLine />;
  if (!workshop) return error ? <Notice tone="bad">{error}</Notice> : <Spinner />;
  return <ContestForm workshop={workshop} />;
}

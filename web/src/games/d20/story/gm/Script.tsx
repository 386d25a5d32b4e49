import { Button, Markdown, ShowButton, useStored } from "@shell";
import { Eye, EyeOff, ListOrdered } from "lucide-preact";
import { useState } from "preact/hooks";
import { useCovered } from "../../parts/Private";
import { ReadyFights } from "../../play/scene/Camp";
import { SetScene } from "../../play/scene/SetScene";
import { useD20 } from "../../table";
import type { GmView } from "../../types.gen";
import { Contents } from "./Contents";
import { Leads, LookAhead } from "./LookAhead";
import { Steps } from "./Steps";
import "./script.css";

/** The GM's side of the scene. One tap covers it. */
export default function Script({ gm }: { gm: GmView }) {
  const table = useD20();
  const { notes: covered, cover } = useCovered();
  const [contents, showContents] = useState(false);
  const [ahead, lookAt] = useState("");
  const { scenes } = gm.story;
  return (
    <section class="d20-script" aria-label="Your script">
      <div class="row spread">
        <h2 class="eyebrow">For your eyes only</h2>
        <Button size="small" icon={covered ? Eye : EyeOff} onClick={() => cover(!covered)}>
          {covered ? "Show your notes" : "Cover"}
        </Button>
      </div>
      <div class="row tight">
        {scenes.length > 0 && (
          <Button size="small" icon={ListOrdered} onClick={() => showContents(true)}>
            Contents
          </Button>
        )}
        {scenes.length > 0 && !table.view.fight && <SetScene size="small" fresh />}
        <SetScene size="small" kind="quiet" />
        <ShowButton picture={table.view.scene.picture} label="Show the picture" kind="quiet" />
      </div>
      {!covered && <Notes gm={gm} lookAt={lookAt} />}
      {contents && <Contents gm={gm} lookAt={lookAt} onClose={() => showContents(false)} />}
      {ahead && (
        <LookAhead
          scene={ahead}
          lookAt={lookAt}
          onClose={() => lookAt("")}
          onPlayed={() => {
            lookAt("");
            showContents(false);
          }}
        />
      )}
    </section>
  );
}

function Notes({ gm, lookAt }: { gm: GmView; lookAt(scene: string): void }) {
  const table = useD20();
  const { fight, notes } = table.view;
  const [, setTab] = useStored("tab", "play");
  const { script, evenings, cue } = gm.story;
  const evening = evenings.find(({ notes }) => notes);
  return (
    <>
      {evening && (
        <details open={!script}>
          <summary>About this evening</summary>
          <Markdown text={evening.notes} />
        </details>
      )}
      {script && (
        <>
          <Markdown text={script.notes} class="d20-note" />
          <Steps
            key={script.scene}
            script={script}
            encounter={gm.encounters.find(({ id }) => id === script.scene)}
            live
          />
          <Leads leads={script.leads} lookAt={lookAt} />
        </>
      )}
      {!script && cue?.scene && (
        <Button size="small" icon={Eye} onClick={() => lookAt(cue.scene)}>
          Look at the next scene
        </Button>
      )}
      {!script && notes.some(({ secret }) => secret) && (
        <Button size="small" kind="quiet" onClick={() => setTab("world")}>
          Read your story notes
        </Button>
      )}
      {!fight && <ReadyFights gm={gm} />}
    </>
  );
}

import { AdventureTools, Button, Chip, cx, Dialog, IconButton, OfferButton, Tabs } from "@shell";
import {
  ArrowUpDown,
  BookOpen,
  Check,
  CornerDownRight,
  MapPin,
  Pencil,
  Swords,
  X,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { useD20 } from "../../table";
import type { GmStoryView, GmView, SceneLine } from "../../types.gen";

const TABS = [
  { id: "scenes", label: "Scenes" },
  { id: "memory", label: "Remembered" },
];

type Props = { gm: GmView; lookAt(scene: string): void; onClose(): void };

/** The whole campaign, and what it remembers of this party. */
export function Contents({ gm: { story }, lookAt, onClose }: Props) {
  const [tab, setTab] = useState("scenes");
  return (
    <Dialog title={useD20().view.story.title || "Contents"} onClose={onClose}>
      <Tabs label="The campaign" tabs={TABS} value={tab} onChange={setTab}>
        {tab === "scenes" ? <Scenes story={story} lookAt={lookAt} /> : <Memory story={story} />}
      </Tabs>
    </Dialog>
  );
}

function Scenes({ story, lookAt }: { story: GmStoryView; lookAt: Props["lookAt"] }) {
  const table = useD20();
  const { view } = table;
  const { scenes, evenings, script } = story;
  const here = scenes.find(({ id }) => id === script?.scene);
  const sessions = [...new Set(scenes.map(({ session }) => session))];
  const [moving, move] = useState("");
  const moved = scenes.find(({ id }) => id === moving);
  const offer = table.offer("move_scene");
  const place = (where: { before: string; session?: number }, words: string) => (
    <OfferButton
      offer={offer}
      fields={{ scene: moving, ...where }}
      kind="quiet"
      size="small"
      icon={CornerDownRight}
      onDone={() => move("")}
    >
      {words}
    </OfferButton>
  );
  function nameOf(session: number): string {
    const title = evenings.find((each) => each.session === session)?.title;
    return session ? `Evening ${session}${title ? `: ${title}` : ""}` : "Any time";
  }
  return (
    <div class="stack tight">
      {sessions.map((session) => (
        <details
          key={session}
          open={sessions.length === 1 || session === (here ?? view).session}
          class="d20-scenes"
        >
          <summary>{nameOf(session)}</summary>
          {scenes
            .filter((scene) => scene.session === session)
            .map((scene) => (
              <div key={scene.id} class={cx("d20-scene-line", scene === moved && "is-moving")}>
                {moved && moved !== scene ? (
                  place({ before: scene.id }, `Before ${scene.name}`)
                ) : (
                  <>
                    <SceneButton scene={scene} isHere={scene === here} lookAt={lookAt} />
                    {offer && (
                      <IconButton
                        size="small"
                        icon={moved ? X : ArrowUpDown}
                        label={moved ? "Leave it where it is" : `Move ${scene.name}`}
                        onClick={() => move(moved ? "" : scene.id)}
                      />
                    )}
                  </>
                )}
              </div>
            ))}
          {moved && place({ before: "", session }, "At the end")}
        </details>
      ))}
      <h3 class="eyebrow">The campaign as text</h3>
      <AdventureTools />
    </div>
  );
}

type SceneProps = { scene: SceneLine; isHere: boolean; lookAt: Props["lookAt"] };

function SceneButton({ scene, isHere, lookAt }: SceneProps) {
  const unplayed = scene.fight ? Swords : BookOpen;
  const icon = scene.played ? Check : unplayed;
  return (
    <Button
      kind="quiet"
      size="small"
      icon={isHere ? MapPin : icon}
      onClick={() => lookAt(scene.id)}
    >
      <span>
        {scene.name} <small>{isHere ? "now" : scene.played && "played"}</small>
      </span>
    </Button>
  );
}

function Memory({ story: { memory, answers } }: { story: GmStoryView }) {
  const table = useD20();
  const correct = table.offer("correct_memory");
  return (
    <div class="stack">
      <h3 class="eyebrow">The players' answers</h3>
      {!answers.length && <p class="muted">None yet.</p>}
      {answers.map(({ name, text }) => (
        <div key={name} class="spread">
          <span class="grow">
            <small class="muted">{name}:</small> {text}
          </span>
          <OfferButton
            offer={table.offer("correct_answer")}
            fields={{ name }}
            size="small"
            icon={Pencil}
          >
            Change<span class="sr-only"> {name}</span>
          </OfferButton>
        </div>
      ))}
      <h3 class="eyebrow">What is so</h3>
      <p class="muted small">Later scenes turn on these. Tap one to make it so, or not so.</p>
      <div class="row tight">
        {memory.map(({ name, remembered }) => (
          <Chip
            key={name}
            selected={remembered}
            disabled={!correct}
            onClick={() => correct && table.take(correct, { name, remembered: !remembered })}
          >
            {name}
          </Chip>
        ))}
      </div>
    </div>
  );
}

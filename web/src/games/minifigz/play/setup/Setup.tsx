/** Before the battle: armies, the field and the goal. Also the host's rearranging in mid-battle. */

import { Button, lazyPart, Tabs, useStored } from "@shell";
import { Flag, Trees, Users } from "lucide-preact";
import { Board } from "../../board/Board";
import { useLiveCues } from "../../board/drawing/cues";
import { LatestResult } from "../../panels/attack/Result";
import { Boarding } from "../../panels/figure/actions";
import { FigureCard } from "../../panels/figure/FigureCard";
import { Card } from "../../shared/Card";
import { isOffered } from "../../shared/offers";
import { useBattle } from "../../table";
import { useDeploying } from "./field/deploying";
import type { LandscapeProps } from "./field/Landscape";
import { useLandscaping } from "./field/landscaping";
import { Options } from "./Options";
import Sides from "./Sides";
import { StartButton } from "./StartButton";

const Landscape = lazyPart<LandscapeProps>(import.meta.glob("./field/Landscape.tsx"));

const TABS = [
  { id: "armies", label: "Armies", icon: Users },
  { id: "field", label: "Field", icon: Trees },
  { id: "goal", label: "Goal", icon: Flag },
];

/** With `onDone` it is the host who rearranges a battle under way. */
export default function Setup({ onDone }: { onDone?: () => void }) {
  const table = useBattle();
  const cues = useLiveCues();
  const [stored, setTab] = useStored("setup tab", "armies");
  const tab = onDone && stored === "goal" ? "armies" : stored;
  const editing = tab !== "armies";
  const deploying = useDeploying(!editing);
  const landscaping = useLandscaping(editing);
  const { chosen, select } = deploying;
  const page = `${tab} ${!landscaping.piece} ${!landscaping.pen}`;
  const hint = "Drag it, or tap where it should stand.";

  function card() {
    if (!editing && chosen.length === 1)
      return (
        <FigureCard figure={chosen[0]} onSelect={(id) => select(id === null ? [] : [id])}>
          {isOffered(table, "place", chosen[0].side) && <p class="fz-hint">{hint}</p>}
          <Boarding figure={chosen[0]} />
        </FigureCard>
      );
    if (!editing && chosen.length)
      return (
        <Card
          title={`${chosen.length} figures`}
          actions={<Button onClick={() => select([])}>Put them down</Button>}
        >
          <p class="fz-hint">Drag any of them, and the rest keep their formation.</p>
        </Card>
      );
    return (
      <section class="fz-card" aria-label="Setting up">
        <h2 class="sr-only">Setting up</h2>
        <Tabs label="Setting up" tabs={TABS.slice(0, onDone ? 2 : 3)} value={tab} onChange={setTab}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <div class="fz-card-body" tabIndex={0} key={page}>
            {tab === "armies" &&
              (onDone ? (
                <p>Drag any figure to where it should be. The log records it.</p>
              ) : (
                <Sides onLift={select} />
              ))}
            {tab === "field" && <Landscape landscaping={landscaping} underWay={!!onDone} />}
            {tab === "goal" && <Options />}
          </div>
        </Tabs>
        <div class="fz-card-actions">
          {onDone ? (
            <Button kind="primary" onClick={onDone}>
              Back to the battle
            </Button>
          ) : (
            <StartButton />
          )}
        </div>
      </section>
    );
  }

  const { hand, keys, over } = editing ? landscaping : deploying;
  return (
    <>
      <Board
        view={landscaping.view}
        whole={editing}
        look={editing ? null : deploying.look}
        under={!editing && deploying.under}
        {...{ hand, keys, over }}
      >
        <LatestResult view={table.view} cues={cues} />
      </Board>
      {card()}
    </>
  );
}

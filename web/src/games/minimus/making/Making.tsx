/** Getting a character: made together, typed in, or claimed. */

import { Button, Empty, listed } from "@shell";
import { Clapperboard, Hourglass, Users } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Prompt } from "../parts/pieces";
import { TypeSheet } from "../sheet/TypeSheet";
import { type Character, useMinimus } from "../table";
import { Outfitting } from "./Outfitting";
import { Progress, Step } from "./Progress";
import { Start } from "./Start";
import { stepIndex } from "./stages";

export function Making({ goTo }: { goTo: (tab: string) => void }) {
  const { table, view, gm, mine, characters } = useMinimus();
  const me = gm ? "host" : table.me;
  const held = characters.filter(
    ({ story }) => story.stage !== "ready" && story.seat && story.holder === me,
  );
  return (
    <>
      {!gm && view.desk.choosing.step !== "closed" && (
        <Prompt icon={Clapperboard} says="The table is choosing a theme.">
          <Button kind="primary" onClick={() => goTo("theme")}>
            Have your say
          </Button>
        </Prompt>
      )}
      {gm && !characters.length && <Welcome goTo={goTo} />}
      {!gm && !mine && <Start />}
      {held.length > 0 && <InHand held={held} />}
      {gm && <Outfitting />}
      {mine && mine.story.stage !== "ready" && !held.length && (
        <Prompt
          icon={Hourglass}
          says={`${table.seatName(mine.story.holder)} has your sheet. The next one for you to write on will appear here.`}
        />
      )}
      <Progress />
    </>
  );
}

const stepKey = ({ id, story }: Character) => id + story.stage;

/** Shows one sheet at a time, so that one passed on never moves the one being written on. */
function InHand({ held }: { held: Character[] }) {
  const writing = useRef("");
  const [furthestBehind] = held.toSorted((a, b) => stepIndex(a) - stepIndex(b));
  const begun = held.find(({ story }) => story.stage === "events");
  const onScreen = held.find((each) => stepKey(each) === writing.current);
  const top = begun ?? onScreen ?? furthestBehind;
  writing.current = stepKey(top);
  const under = held.filter((each) => each !== top).map(({ name }) => name);
  return (
    <>
      <Step key={stepKey(top)} character={top} />
      {under.length > 0 && (
        <Prompt icon={Hourglass} says={`Next on your pile: ${listed(under)}.`} />
      )}
    </>
  );
}

function Welcome({ goTo }: { goTo: (tab: string) => void }) {
  const { table } = useMinimus();
  return (
    <Empty icon={Users} title="Gather your players" class="card mm-welcome">
      <p>
        They make their characters together, each on their own screen. Meanwhile you can set a theme
        and plan the story, or write ready-made characters for them to claim.
      </p>
      <div class="row">
        <Button kind="primary" onClick={() => table.open("invite")}>
          Invite players
        </Button>
        <Button onClick={() => goTo("desk")}>Set the theme</Button>
        <TypeSheet label="Write a character" />
      </div>
    </Empty>
  );
}

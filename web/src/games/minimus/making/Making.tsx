/** Getting a character: made together, typed in, or claimed. */

import { Button, Empty } from "@shell";
import { Clapperboard, Hourglass, Users } from "lucide-preact";
import { Prompt } from "../pieces";
import { useMinimus } from "../table";
import { Outfitting } from "./Outfitting";
import { Progress } from "./Progress";
import { Start } from "./Start";
import { Step } from "./Steps";
import { TypeSheet } from "./TypeSheet";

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
      {held.map((character, index) => (
        <Step key={character.id + character.story.stage} character={character} first={!index} />
      ))}
      {!gm && !mine && <Start />}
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

/** In place of a log: the roll, what came of it, and who is speaking. */

import type { ComponentChildren } from "preact";
import { useTable } from "../../session/context";
import { LogLine } from "../table/log/LogLine";
import { headlines } from "./headlines";

export function News({ roll, sceneText }: { roll?: ComponentChildren; sceneText?: string }) {
  const { rolled, told, said } = headlines(useTable().lines, sceneText);
  // A game does not know of rolls made in chat.
  const fromLog = rolled && (!roll || rolled.kind === "roll");
  return (
    <div class="tv-news">
      {roll && <div class="tv-roll">{roll}</div>}
      <div class="tv-lines" inert>
        {fromLog && <LogLine key={`roll ${rolled.revision}`} line={rolled} rolling />}
        {told && <LogLine key={`told ${told.revision}`} line={told} class="tv-told" />}
        {said && <LogLine key={`said ${said.revision}`} line={said} />}
      </div>
    </div>
  );
}

import { cx, IconButton, type Line } from "@shell";
import { Pause, Play } from "lucide-preact";
import { useD20 } from "../../table";
import type { Result, View } from "../../types.gen";
import { ComputerButton, menuOffer } from "./Company";

const MOST_LINES = 30;
const NOT_PLAY = ["say", "table", "show", "roll", "setting", "scene"];

export const computerFights = ({ fight, computer }: View) =>
  !!fight && (computer.gm || computer.monsters || computer.heroes.length > 0);

/** The fight blow by blow, newest last, for following moves that nobody at the table made. */
export function Commentary() {
  const table = useD20();
  const pause = menuOffer(table, "pause_computer");
  const start = table.lines.findLastIndex(({ story, struck }) => story === "scene" && !struck);
  const lines = table.lines
    .slice(start + 1)
    .filter(({ struck, secret, kind = "" }) => !struck && !secret && !NOT_PLAY.includes(kind))
    .slice(-MOST_LINES);
  const newest = lines.at(-1)?.revision;
  return (
    <div class="d20-commentary">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section aria-label="Blow by blow" tabIndex={0}>
        <div>
          {lines.map((line, index) => (
            <p key={index} class={cx(line.revision === newest && "is-new")}>
              <Blow line={line} />
            </p>
          ))}
        </div>
      </section>
      {pause && (
        <IconButton
          icon={table.view.computer.paused ? Play : Pause}
          size="small"
          label={pause.label}
          onClick={() => table.take(pause)}
        />
      )}
      <ComputerButton />
    </div>
  );
}

/** A roll without its arithmetic, which is in the log. */
function Blow({ line }: { line: Line }) {
  const result = line.data as Result | undefined;
  if (!result?.outcome) return <>{line.text}</>;
  return (
    <>
      {result.what}: <b class={result.success ? "is-good" : "is-bad"}>{result.outcome}</b>
    </>
  );
}

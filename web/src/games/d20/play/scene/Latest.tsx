import { capital, Die, type Line } from "@shell";
import { useEffect, useState } from "preact/hooks";
import { useD20 } from "../../table";
import type { Result } from "../../types.gen";

const NEWS = /^(attack|defense|damage|recovery|check|event|fight|rest|level|session|note|scene)$/;
const ROLLS = /^(attack|defense|damage|recovery|check|event)$/;
const MOST_SHOWN = 6;
const FLASH_MS = 3000;

/** The lines of the last action that was news, from the first that is of these kinds. */
export function useLatestLines(kinds: RegExp): Line[] {
  const lines = useD20().lines.filter((line) => !line.struck && !line.secret);
  const revision = lines.findLast(({ kind = "" }) => NEWS.test(kind))?.revision;
  const together = lines.filter((line) => line.revision === revision);
  const first = together.findIndex(({ kind = "" }) => kinds.test(kind));
  return first < 0 ? [] : together.slice(first);
}

/** A button names the face that is needed and a result the total, so this shows how they meet. */
function sumOf({ face, total }: Result): string {
  if (total === face) return String(total);
  return [face, total > face ? "+" : "−", Math.abs(total - face), "=", total].join("\u00a0");
}

/** The last d20s and events, for everyone to see. */
export function Latest({ brief }: { brief?: boolean }) {
  const lines = useLatestLines(ROLLS).filter(({ kind = "" }) => ROLLS.test(kind));
  const several = lines.filter((line) => line.data).length > 1;
  return (
    <div class="d20-latest" key={lines[0]?.revision}>
      {lines.slice(-MOST_SHOWN).map((line, index) => {
        const result = line.data as Result | undefined;
        if (!result)
          return (
            <p key={index} class="display">
              {line.text}
            </p>
          );
        return (
          <p key={index}>
            <Die sides={20} face={result.face} tone={result.success ? "good" : "bad"} rolling />
            <span>
              <b class="display">{capital(result.outcome)}</b>
              <small>
                {brief || several ? result.who : result.what} ·{" "}
                {several ? result.total : sumOf(result)}, needing&nbsp;{result.target}
              </small>
            </span>
          </p>
        );
      })}
    </div>
  );
}

/** A phone has no room to keep them in the scene, so there they show for a moment. */
export function Flash() {
  const { revision } = useD20();
  const [over, setOver] = useState(0);
  const fresh = useLatestLines(ROLLS)[0]?.revision === revision && over !== revision;
  useEffect(() => {
    const timer = setTimeout(() => setOver(revision), FLASH_MS);
    return () => clearTimeout(timer);
  }, [revision]);
  return (
    <div class="d20-flash" aria-hidden="true">
      {fresh && <Latest brief />}
    </div>
  );
}

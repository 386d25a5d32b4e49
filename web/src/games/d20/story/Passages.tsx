import { capital, Markdown, percent } from "@shell";
import { Check, Dices, Feather, Gem, type LucideIcon, Signpost, X, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useD20 } from "../table";
import type { Told } from "../types.gen";

const ICONS = {
  success: Check,
  failure: X,
  answer: Feather,
  choice: Signpost,
  treasure: Gem,
  news: Zap,
};

function Event(props: { kind: string; icon: LucideIcon; children: ComponentChildren }) {
  return (
    <p class={`d20-event is-${props.kind}`}>
      <props.icon aria-hidden="true" />
      <span>{props.children}</span>
    </p>
  );
}

/** Something that followed the scene's opening: more text, a result, a decision or a find. */
export function Passage({ told: { kind, text, about } }: { told: Told }) {
  if (kind === "read") return <Markdown text={text} />;
  return (
    <Event kind={kind} icon={ICONS[kind]}>
      {kind !== "treasure" && <small>{capital(about)}</small>}
      {text}
      {kind === "treasure" && <Find name={about} />}
    </Event>
  );
}

/** What a treasure does and who has it, while the party still does. */
function Find({ name }: { name: string }) {
  const { heroes, pack } = useD20().view;
  const found = [...heroes.flatMap((hero) => hero.things), ...pack].find((it) => it.name === name);
  if (!found) return null;
  const holder = heroes.find((hero) => hero.things.includes(found));
  return (
    <small>
      {found.notes && <i>{found.notes} </i>}
      {found.effect && `${capital(found.effect)}. `}
      {holder ? `${holder.name} has it.` : "It is in the party's pack."}
    </small>
  );
}

/** Checks that have been called for, so that the whole table knows what hangs on the dice. */
export function PendingChecks() {
  const { rolls, heroes } = useD20().view;
  const checks = rolls.filter(({ command }) => command === "answer_check");
  if (!checks.length) return null;
  const nameOf = (id: string) => heroes.find((hero) => hero.id === id)?.name;
  return (
    <Event kind="check" icon={Dices}>
      <small>{[...new Set(checks.map(({ title }) => title))].join(" · ")}</small>
      To roll:{" "}
      {checks.map(({ hero, odds }) => `${nameOf(hero)} (${percent(odds.chance)})`).join(", ")}
    </Event>
  );
}

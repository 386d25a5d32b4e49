import { capital, cx } from "@shell";
import { Coins, FlaskRound, Gem, Shield, Sparkles, Swords } from "lucide-preact";
import type { ThingView } from "../../types.gen";

const ICONS = {
  money: Coins,
  keepsake: Gem,
  remedy: FlaskRound,
  weapon: Swords,
  armor: Shield,
  charm: Sparkles,
};

export function Thing({ thing, onTap }: { thing: ThingView; onTap?(): void }) {
  const Icon = ICONS[thing.look];
  const look = cx("d20-thing", thing.effect && "is-magic");
  const content = (
    <>
      <Icon aria-hidden="true" />
      <span>
        <b>{thing.label}</b>
        <small>{capital(thing.effect)}</small>
        <small class="muted">{thing.outdone}</small>
        {!onTap && <small>{thing.notes}</small>}
      </span>
    </>
  );
  if (!onTap) return <div class={look}>{content}</div>;
  return (
    <button type="button" class={look} onClick={onTap}>
      {content}
    </button>
  );
}

export function ThingList({ things, onTap }: { things: ThingView[]; onTap?(id: string): void }) {
  return (
    <ul class="d20-things plain-list">
      {things.map((thing) => (
        <li key={thing.id}>
          <Thing thing={thing} onTap={onTap && (() => onTap(thing.id))} />
        </li>
      ))}
    </ul>
  );
}

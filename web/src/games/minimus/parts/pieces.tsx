/** The things on the table: faces, bennies, wounds, details and prompts. */

import { Avatar, Chip, cx, Tokens, toggled } from "@shell";
import { Droplet, EyeOff, type LucideIcon, Skull } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { MAX_GOAL_BENNIES } from "../constants.gen";
import { useMinimus } from "../table";
import type { ActorView, GoalView } from "../types.gen";
import { useAttention } from "./attention";
import { colourOf } from "./colours";

/** A character wears the colour that they and their people have on the map. */
export function Face({ id, size }: { id: string; size?: "small" | "large" }) {
  const { view, findActor, nameOf } = useMinimus();
  const { initials, picture, person: onMap } = findActor(id) ?? {};
  const person = view.desk.map.people.find((each) => each.id === onMap);
  const colour = person && `mm-face ${colourOf(person)}`;
  return (
    <Avatar
      name={nameOf(id)}
      id={id}
      initials={initials}
      picture={picture}
      size={size}
      class={colour}
    />
  );
}

export function Prompt(props: {
  icon: LucideIcon;
  says: ComponentChildren;
  children?: ComponentChildren;
  /** The table is waiting for this seat's answer. */
  pressing?: boolean;
}) {
  const ref = useAttention<HTMLDivElement>(props.pressing);
  return (
    <div ref={ref} class="mm-prompt">
      <props.icon aria-hidden="true" />
      <p>{props.says}</p>
      <div class="row tight">{props.children}</div>
    </div>
  );
}

export function Bennies({ count, size }: { count: number; size?: "small" | "large" }) {
  return (
    <Tokens count={count} label={count === 1 ? "bennie" : "bennies"} size={size}>
      ★
    </Tokens>
  );
}

export function GoalBennies({ goal }: { goal: GoalView }) {
  return (
    <Tokens
      count={goal.bennies}
      max={MAX_GOAL_BENNIES}
      label="goal bennies"
      tone="accent"
      size="small"
    />
  );
}

const CONDITIONS = { out: "Out of the fight", "may-be-dead": "May be dead", dead: "Dead" };

export function Marks({ actor, brief }: { actor: ActorView; brief?: boolean }) {
  const { condition, wounds, hidden, penalty } = actor;
  if (condition === "able" && !wounds.length && !hidden) return null;
  return (
    <span class="mm-marks">
      {hidden && (
        <span class="mm-mark">
          <EyeOff aria-hidden="true" /> Hidden
        </span>
      )}
      {condition !== "able" && (
        <span class="mm-mark is-bad">
          <Skull aria-hidden="true" />{" "}
          {brief && condition === "out" ? "Out" : CONDITIONS[condition]}
        </span>
      )}
      {wounds.length > 0 && condition !== "dead" && (
        <span class="mm-mark is-bad" title={wounds.map(({ level }) => `Level ${level}`).join(", ")}>
          <Droplet aria-hidden="true" />
          <span class={cx(brief && "sr-only")}>
            {wounds.length > 1 ? `${wounds.length} wounds` : "Wounded"}
          </span>{" "}
          −{penalty}
        </span>
      )}
    </span>
  );
}

type Picking = { actor: ActorView; value: string[]; onChange: (ids: string[]) => void };

export function DetailPicker({ actor, value, onChange, worth }: Picking & { worth?: string }) {
  const { view, nameOf } = useMinimus();
  const details = [
    ...(view.scene?.details ?? []),
    ...actor.items.flatMap((item) =>
      item.details.map(({ id, text }) => ({ id, text: `${item.name}: ${text}` })),
    ),
    ...view.words.map(({ id, text, speaker }) => ({ id, text: `${nameOf(speaker)}: “${text}”` })),
  ].filter(({ id }) => actor.usable.includes(id));
  if (!details.length) return null;
  return (
    <fieldset class="field">
      <legend class="field-label">Use these in your description, for {worth ?? "+1 each"}</legend>
      <div class="row tight">
        {details.map(({ id, text }) => (
          <Chip key={id} selected={value.includes(id)} onClick={() => onChange(toggled(value, id))}>
            {text}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

export function PayFrom({ actor, value, onChange }: Picking) {
  const goals = actor.goals.filter((goal) => goal.bennies);
  if (!goals.length) return null;
  return (
    <fieldset class="field">
      <legend class="field-label">Pay with goal bennies first (this uses them up)</legend>
      <div class="row tight">
        {goals.map(({ id, text, bennies }) => (
          <Chip key={id} selected={value.includes(id)} onClick={() => onChange(toggled(value, id))}>
            {text} ({bennies})
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

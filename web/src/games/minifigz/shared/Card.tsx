import { cx, RuleLink } from "@shell";
import type { ComponentChildren } from "preact";
import { paintOf, SideBadge } from "../art";
import "./card.css";

type CardProps = {
  title: ComponentChildren;
  rule?: string;
  /** Whose go it is. The card wears that side's badge and colour. */
  side?: number;
  /** Stand before and after the title. */
  lead?: ComponentChildren;
  tools?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
  class?: string;
};

/** What there is to do now. Its buttons stay in one place, by the thumb. */
export function Card({ title, rule, side, lead, tools, actions, children, ...rest }: CardProps) {
  const style = side === undefined ? undefined : { "--side": paintOf(side).colour };
  return (
    <section class={cx("fz-card", rest.class)} style={style} aria-label="Orders">
      <div class="fz-card-head">
        {lead ?? (side !== undefined && <SideBadge side={side} />)}
        <h2>
          {title}
          {rule && <RuleLink rule={rule} />}
        </h2>
        {tools}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="fz-card-body" tabIndex={0}>
        {children}
      </div>
      <div class="fz-card-actions">{actions}</div>
    </section>
  );
}

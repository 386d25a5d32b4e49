import { cx, RuleLink } from "@shell";
import type { ComponentChildren } from "preact";

type CardProps = {
  title: ComponentChildren;
  rule?: string;
  /** Stand before and after the title. */
  lead?: ComponentChildren;
  tools?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
  class?: string;
};

/** What there is to do now. Its buttons stay in one place, by the thumb. */
export function Card({ title, rule, lead, tools, actions, children, class: name }: CardProps) {
  return (
    <section class={cx("fz-card", name)} aria-label="Orders">
      <div class="fz-card-head">
        {lead}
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

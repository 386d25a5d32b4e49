import { CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Tone } from "../lib/look";
import { cx } from "../lib/words";
import { RuleLink } from "./RuleLink";

type Box = { class?: string; children?: ComponentChildren };

type PanelProps = Box & {
  title?: ComponentChildren;
  icon?: LucideIcon;
  actions?: ComponentChildren;
  rule?: string;
  tone?: Tone;
};

export function Panel({ title, icon: Icon, actions, rule, tone, children, ...rest }: PanelProps) {
  return (
    <section {...rest} class={cx("panel card", tone && `tone-${tone}`, rest.class)}>
      {(title || actions) && (
        <div class="panel-head">
          {title && (
            <h2>
              {Icon && <Icon aria-hidden="true" />}
              {title}
            </h2>
          )}
          {rule && <RuleLink rule={rule} />}
          {actions && <div class="row tight panel-actions">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export function Empty(props: Box & { icon?: LucideIcon; title: ComponentChildren }) {
  const { icon: Icon } = props;
  return (
    <div class={cx("empty", props.class)}>
      {Icon && <Icon class="empty-icon" aria-hidden="true" />}
      <p class="empty-title">{props.title}</p>
      {props.children}
    </div>
  );
}

const NOTICE_ICONS = { good: CircleCheck, bad: TriangleAlert, warn: TriangleAlert, accent: Info };

export function Notice({ tone, children, class: name }: Box & { tone?: Tone }) {
  const Icon = tone ? NOTICE_ICONS[tone] : Info;
  return (
    <div
      class={cx("notice", tone && `tone-${tone}`, name)}
      role={tone === "bad" ? "alert" : undefined}
    >
      <Icon aria-hidden="true" />
      <div class="grow">{children}</div>
    </div>
  );
}

export function Spinner({ label = "Loading…", class: name }: { label?: string; class?: string }) {
  return (
    <span class={cx("spinner", name)} role="status">
      {label}
    </span>
  );
}

type TabsProps<Id> = Box & {
  label: string;
  tabs: readonly { id: Id; label: string; icon?: LucideIcon; badge?: ComponentChildren }[];
  value: Id;
  onChange: (id: Id) => void;
};

export function Tabs<Id extends string>({ tabs, value, onChange, ...props }: TabsProps<Id>) {
  const id = useId();
  const at = Math.max(
    0,
    tabs.findIndex((tab) => tab.id === value),
  );
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const next = (wanted + tabs.length) % tabs.length;
    onChange(tabs[next].id);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <div class={cx("tabs", props.class)}>
      <div role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
        {tabs.map(({ id: name, label, icon: Icon, badge }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === at}
            aria-controls={props.children ? id : undefined}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {Icon && <Icon aria-hidden="true" />}
            {label}
            {!!badge && <span class="badge">{badge}</span>}
          </button>
        ))}
      </div>
      {props.children && (
        <div role="tabpanel" id={id} aria-labelledby={`${id}-${at}`}>
          {props.children}
        </div>
      )}
    </div>
  );
}

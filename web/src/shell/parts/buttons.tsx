import { Check, type LucideIcon, X } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import type { Size, Tone } from "../lib/look";
import { cx } from "../lib/words";

export type ButtonLook = {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: Size;
  icon?: LucideIcon;
  wide?: boolean;
  class?: string;
};
type ButtonProps = ButtonLook & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof ButtonLook>;

export function Button({ kind, size, icon: Icon, wide, children, ...rest }: ButtonProps) {
  const look = cx("button", kind && `is-${kind}`, size && `is-${size}`, wide && "is-wide");
  return (
    <button type="button" {...(rest as object)} class={cx(look, rest.class)}>
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      kind="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={cx("is-icon", rest.class)}
    />
  );
}

type ChipProps = {
  children: ComponentChildren;
  selected?: boolean;
  disabled?: boolean;
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  class?: string;
  onClick?: () => void;
  onRemove?: () => void;
};

export function Chip({ children, selected, tone, icon, onClick, onRemove, ...rest }: ChipProps) {
  const Icon = icon ?? (selected ? Check : undefined);
  const look = cx("chip", tone && `tone-${tone}`, selected && "is-selected", rest.class);
  const content = (
    <>
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </>
  );
  const toggle = (name: string) => (
    <button type="button" aria-pressed={selected} onClick={onClick} {...rest} class={name}>
      {content}
    </button>
  );
  if (onClick && !onRemove) return toggle(look);
  return (
    <span class={look} title={rest.title}>
      {onClick ? toggle("chip-part") : content}
      {onRemove && (
        <button
          type="button"
          class="chip-part chip-remove"
          aria-label={typeof children === "string" ? `Remove ${children}` : "Remove"}
          onClick={onRemove}
        >
          <X aria-hidden="true" />
        </button>
      )}
    </span>
  );
}

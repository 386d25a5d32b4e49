import type { LucideIcon } from "lucide-preact";
import { useId } from "preact/hooks";
import { cx } from "../words";

type Props = {
  icon: LucideIcon;
  label: string;
  hint?: string;
  danger?: boolean;
  disabled?: boolean;
  onClick: () => void;
};

export function MenuItem({ icon: Icon, label, hint, danger, ...rest }: Props) {
  const id = useId();
  return (
    <button
      type="button"
      class={cx("menu-item", danger && "is-danger")}
      aria-label={label}
      aria-describedby={hint && id}
      {...rest}
    >
      <Icon aria-hidden="true" />
      <span>
        {label}
        {hint && <small id={id}>{hint}</small>}
      </span>
    </button>
  );
}

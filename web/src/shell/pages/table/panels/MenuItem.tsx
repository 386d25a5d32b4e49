import type { LucideIcon } from "lucide-preact";
import { cx } from "../../../lib/words";

type Props = {
  icon: LucideIcon;
  label: string;
  hint?: string;
  danger?: boolean;
  onClick: () => void;
};

export function MenuItem({ icon: Icon, label, hint, danger, ...rest }: Props) {
  return (
    <button type="button" class={cx("menu-item", danger && "is-danger")} {...rest}>
      <Icon aria-hidden="true" />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Tone } from "../lib/look";

type Props = {
  icon: LucideIcon;
  tone: Tone;
  text: ComponentChildren;
  children?: ComponentChildren;
};

export function Banner({ icon: Icon, tone, text, children }: Props) {
  return (
    <div class={`banner tone-${tone}`}>
      <Icon aria-hidden="true" />
      <p role="status">{text}</p>
      {children && <div class="row tight">{children}</div>}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Props = { person?: string; onClose: () => void; children: ComponentChildren };

/** The panel on the board. The keyboard jumps to it past the other people, and Escape goes back. */
export function SidePanel({ person, onClose, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const medallion = document.querySelector<SVGElement>(".desk-person:focus-visible");
    if (!medallion) return;
    ref.current?.focus();
    return () => {
      if (ref.current?.contains(document.activeElement)) medallion.focus();
    };
  }, [person]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from its buttons.
    <div
      ref={ref}
      class="desk-side"
      tabIndex={-1}
      onKeyDown={({ key, target }) =>
        key === "Escape" && !(target as Element).closest("dialog") && onClose()
      }
    >
      {children}
    </div>
  );
}

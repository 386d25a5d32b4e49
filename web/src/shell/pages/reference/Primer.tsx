/** Three cards on how this game goes. They have a place of their own, so they hold nobody up. */

import { ArrowRight } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PrimerCard } from "../../contract";
import { useMedia } from "../../device/media";
import { cx } from "../../lib/words";
import { Button } from "../../parts/buttons";
import "./primer.css";

type Props = { cards: PrimerCard[]; asked: boolean; onDone: () => void };

export function Primer({ cards, asked, onDone }: Props) {
  const [at, setAt] = useState(0);
  const root = useRef<HTMLElement>(null);
  const allFit = useMedia("(min-width: 64rem) and (min-height: 30.01rem)");
  const isLast = allFit || at === cards.length - 1;
  useLayoutEffect(() => {
    if (asked) root.current?.focus();
  }, [asked]);
  return (
    <section ref={root} class="primer" aria-label="How this game goes" tabIndex={-1}>
      <div class="primer-cards" aria-live="polite">
        {cards.map(({ title, text, art }, index) => (
          // The others keep their room, so that the buttons stay under the thumb.
          <div key={title} class={cx("primer-card", !allFit && index !== at && "is-behind")}>
            <span class="primer-art" aria-hidden="true">
              {art}
            </span>
            <p>
              <b class="display">{title}</b> {text}
            </p>
          </div>
        ))}
      </div>
      <div class="primer-foot">
        {!allFit && (
          <span class="eyebrow grow">
            <span class="primer-name">How it goes ·</span> {at + 1} of {cards.length}
          </span>
        )}
        {!isLast && (
          <Button size="small" kind="quiet" onClick={onDone}>
            Skip
          </Button>
        )}
        <Button size="small" onClick={isLast ? onDone : () => setAt(at + 1)}>
          {isLast ? "Got it" : "Next"}
          {!isLast && <ArrowRight aria-hidden="true" />}
        </Button>
      </div>
    </section>
  );
}

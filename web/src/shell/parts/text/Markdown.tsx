/** Users' longer texts. The parser is big, so it is fetched only for a text that may need it. */

import { cx } from "../../lib/words";
import { lazyPart } from "../lazy";
import "./markdown.css";

const HAS_MARKS = /[*_`#>\\[]|^\s*(?:[-+]|\d+[.)])|https?:|www\./im;

function Plain({ text }: { text: string }) {
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph, index) => <p key={index}>{paragraph}</p>);
}

const Formatted = lazyPart<{ text: string }>(import.meta.glob("./Formatted.tsx"), Plain);

export function Markdown({ text, class: name }: { text: string; class?: string }) {
  if (!text.trim()) return null;
  return (
    <div class={cx("markdown", name)}>
      {HAS_MARKS.test(text) ? <Formatted text={text} /> : <Plain text={text} />}
    </div>
  );
}

/** Small print that goes beside a form's button. */

import { EyeOff, PencilLine, Users } from "lucide-preact";
import { cx } from "../../lib/words";
import type { RefusedDraft } from "../../net/outbox";

/** `who` is "everyone", or the few who are let in, such as "you and the GM". */
export function SeenBy({ who }: { who: string }) {
  const open = who === "everyone";
  const Icon = open ? Users : EyeOff;
  return (
    <small class={cx("form-mark", !open && "is-private")}>
      <Icon aria-hidden="true" />
      {open ? "Everyone will see this." : `Only ${who} will see this.`}
    </small>
  );
}

export function Unsaved({ children = "Not saved yet" }: { children?: string }) {
  return (
    <small class="form-mark is-unsaved">
      <PencilLine aria-hidden="true" />
      {children}
    </small>
  );
}

/** Refused drafts come back one at a time, so that none is mixed into another. */
export function RefusedDrafts({ drafts }: { drafts: RefusedDraft[] }) {
  if (!drafts.length) return null;
  return (
    <small class="field-error" role="status">
      {drafts.length === 1 ? "Another entry was" : `${drafts.length} other entries were`} not sent,
      and will come back here when this one is sent or emptied. {drafts[0].reason}
    </small>
  );
}

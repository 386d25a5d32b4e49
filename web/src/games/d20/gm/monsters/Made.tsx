import { cx } from "@shell";
import { Portrait } from "../../art/Portrait";
import type { GroupView } from "../../types.gen";

/** The monsters that a line makes. They are `stale` while a newer answer is on its way. */
export function Made({ groups, stale }: { groups: GroupView[]; stale: boolean }) {
  return (
    <ul class={cx("d20-made plain-list", stale && "is-stale")} aria-label="What this adds">
      {groups.map((group, index) => (
        <li key={index}>
          <Portrait of={group} />
          <span>
            <b class="display">
              {group.name}
              {group.count > 1 && ` ×${group.count}`}
            </b>
            <small>
              Level {group.level}: {group.numbers}
            </small>
            <small>
              <b>{group.traits.join(" · ")}</b>
            </small>
            <small>
              <i>{group.notes}</i>
            </small>
          </span>
        </li>
      ))}
    </ul>
  );
}

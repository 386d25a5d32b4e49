import { openDialogs } from "../lib/dialogs";
import { dismissToast, toasts } from "../lib/toasts";
import { cx } from "../lib/words";

/** Only the topmost dialog can be seen and heard, so toasts go there, or on the page if none is open. */
export function Toasts({ dialog }: { dialog?: string }) {
  const isTop = openDialogs.value.at(-1) === dialog;
  return (
    <div class="toasts" aria-live="assertive">
      {isTop &&
        toasts.value.map((each) => (
          <div key={each.text} class={cx("toast", each.tone && `tone-${each.tone}`)}>
            {each.text}
            {each.action && (
              <button
                type="button"
                onClick={() => {
                  dismissToast(each);
                  each.action?.run();
                }}
              >
                {each.action.label}
              </button>
            )}
          </div>
        ))}
    </div>
  );
}

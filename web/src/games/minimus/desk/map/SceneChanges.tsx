import { cx, IconButton } from "@shell";
import { X } from "lucide-preact";
import type { ToldView } from "../../types.gen";

type Props = {
  told: ToldView[];
  shown?: ToldView;
  onShow: (scene: string) => void;
  onClose: () => void;
};

/** The latest scenes. Choosing one lights up what it changed on the map. */
export function SceneChanges({ told, shown, onShow, onClose }: Props) {
  return (
    <section class="desk-person-panel stack" aria-label="What each scene changed">
      <header>
        <h3 class="grow">What each scene changed</h3>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      {!told.length && <p class="muted">Play a scene, and its changes to the map show here.</p>}
      <ol class="plain-list stack tight">
        {told.map((each) => (
          <li key={each.scene} class={cx("desk-told", each === shown && "is-shown")}>
            <button type="button" aria-expanded={each === shown} onClick={() => onShow(each.scene)}>
              <b class="grow">{each.title}</b>
              <small>{each.live ? "now" : `session ${each.session}`}</small>
            </button>
            {each === shown && (
              <>
                {each.outcome && <p class="muted">{each.outcome}</p>}
                <ul class="plain-list desk-facts">
                  {each.changes.map(({ text, secret }, index) => (
                    <li key={index} class={cx(secret && "is-veiled")}>
                      {text} {secret && <small>(hidden)</small>}
                    </li>
                  ))}
                  {!each.changes.length && <li>Nothing on the map changed.</li>}
                </ul>
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

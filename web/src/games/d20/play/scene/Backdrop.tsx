import { Button, Dialog, Markdown, ShowButton } from "@shell";
import { Mountain } from "lucide-preact";
import { useState } from "preact/hooks";
import { Banner } from "../../story/backdrops/Banner";
import { Passage } from "../../story/Passages";
import { isSet } from "../../story/telling";
import { useD20 } from "../../table";
import { SetScene } from "./SetScene";

/** While monsters fill the felt, the scene's picture lies dimly behind them. */
export function Backdrop() {
  return <Banner of={useD20().view.scene} class="d20-backdrop" />;
}

/** Opens the whole scene, which the monsters leave no room for. */
export function LookAround() {
  const { scene, story, gm } = useD20().view;
  const [open, setOpen] = useState(false);
  if (!isSet(scene)) return gm && <SetScene kind="quiet" size="small" />;
  return (
    <>
      <Button kind="quiet" size="small" icon={Mountain} onClick={() => setOpen(true)}>
        Look around
      </Button>
      <ShowButton picture={scene.picture} label="Show the picture" kind="quiet" />
      {open && (
        <Dialog
          title={scene.title || "The scene"}
          onClose={() => setOpen(false)}
          footer={gm && <SetScene />}
          wide
        >
          <div class="stack">
            <Banner of={scene} />
            <Markdown text={scene.text} />
            {story.told.map((told, index) => (
              <Passage key={index} told={told} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

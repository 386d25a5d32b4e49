import { Button, Dialog, Markdown, Picture, ShowButton } from "@shell";
import { Mountain } from "lucide-preact";
import { useState } from "preact/hooks";
import { useD20 } from "../../table";
import { isSet } from "./headline";
import { SetScene } from "./SetScene";

/** While monsters fill the felt, the scene's picture lies dimly behind them. */
export function Backdrop() {
  return <Picture picture={useD20().view.scene.picture} size="large" alt="" class="d20-backdrop" />;
}

/** Opens the whole scene, which the monsters leave no room for. */
export function LookAround() {
  const { scene, gm } = useD20().view;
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
          <Picture picture={scene.picture} size="large" alt="" class="d20-plate" />
          <Markdown text={scene.text} />
        </Dialog>
      )}
    </>
  );
}

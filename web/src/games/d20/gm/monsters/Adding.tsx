import { Dialog } from "@shell";
import { STAGE } from "../../constants.gen";
import MonsterLine from "./MonsterLine";

/** It loads with its field, since a dialog gives the focus only as it opens. */
export default function Adding({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Add monsters" onClose={onClose} wide>
      <MonsterLine encounter={STAGE} onDone={onClose} />
    </Dialog>
  );
}

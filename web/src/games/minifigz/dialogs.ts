/**
 * What only a tap opens, and so no screen needs at first. They are declared together so that all
 * are fetched in the background, whichever screen a table opens on.
 */

import { lazyPanel, lazyPart } from "@shell";
import type { ArmyPickerProps } from "./armies/ArmyPicker";
import type { EvenUpProps } from "./armies/fairness/EvenUp";
import type { FairnessProps } from "./armies/fairness/Fairness";
import type { FigureSheetProps } from "./panels/figure/FigureSheet";
import type { SidesDialogProps } from "./play/SidesDialog";

export const ArmyPicker = lazyPart<ArmyPickerProps>(import.meta.glob("./armies/ArmyPicker.tsx"));
export const EvenUp = lazyPanel<EvenUpProps>(import.meta.glob("./armies/fairness/EvenUp.tsx"));
export const Fairness = lazyPart<FairnessProps>(import.meta.glob("./armies/fairness/Fairness.tsx"));
export const FigureSheet = lazyPanel<FigureSheetProps>(
  import.meta.glob("./panels/figure/FigureSheet.tsx"),
);
export const SidesDialog = lazyPanel<SidesDialogProps>(import.meta.glob("./play/SidesDialog.tsx"));
export const TableReplay = lazyPanel(import.meta.glob("./panels/replay/TableReplay.tsx"));

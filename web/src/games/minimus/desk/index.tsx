/** The GM's desk and the relationship map. The game's screen places these. */

import { lazyPart } from "@shell";
import "./desk.css";

export { CardPanel } from "./cards/CardPanel";
export { PickOutcome } from "./cards/PickOutcome";
export { PendingChanges, PlayCard } from "./cards/PlayCard";
export { numberOf } from "./cards/words";
export { MapTab } from "./map/MapTab";
export { ThemeTab } from "./theme/ThemeTab";

export const DeskTab = lazyPart(import.meta.glob("./DeskTab.tsx"));

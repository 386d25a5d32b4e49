/** The GM's desk and the relationship map. The game's screen places these. */

import "./desk.css";

export { CardPanel } from "./cards/CardPanel";
export { PickOutcome } from "./cards/PickOutcome";
export { PendingChanges, PlayCard } from "./cards/PlayCard";
export { numberOf } from "./cards/words";
export { DeskTab } from "./DeskTab";
export { MapTab } from "./map/MapTab";
export { ThemeTab } from "./theme/ThemeTab";

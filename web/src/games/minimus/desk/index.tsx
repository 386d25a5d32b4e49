/** The GM's desk and the relationship map. The game's screen places these. */

import { lazyPart } from "@shell";
import type { PickOutcomeProps } from "./cards/PickOutcome";
import "./desk.css";
import "./cards/cards.css";
// Faces and cards wear the map's colours, so its styles cannot wait for it.
import "./map/map.css";
import "./map/board/pieces.css";

export { PendingChanges, PlayCard } from "./cards/PlayCard";
export { numberOf } from "./cards/words";

export const CardPanel = lazyPart(import.meta.glob("./cards/CardPanel.tsx"));
export const MapTab = lazyPart(import.meta.glob("./map/MapTab.tsx"));
export const ThemeTab = lazyPart(import.meta.glob("./theme/ThemeTab.tsx"));
export const PickOutcome = lazyPart<PickOutcomeProps>(import.meta.glob("./cards/PickOutcome.tsx"));
export const DeskTab = lazyPart(import.meta.glob("./DeskTab.tsx"));

/** The parts that deal with adventures. They are named here so that none is in a first load. */

import { lazyPanel, lazyPart } from "../../parts/lazy";

/** Pasting, editing, downloading and printing. It draws nothing for anyone but the GM. */
export const AdventureTools = lazyPart<object>(import.meta.glob("./Tools.tsx"), () => null);
export const PastePanel = lazyPanel(import.meta.glob("./PasteAtTable.tsx"));
export const EditPanel = lazyPanel(import.meta.glob("./EditAsText.tsx"));

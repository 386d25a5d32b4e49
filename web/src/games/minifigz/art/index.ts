export { FigureArt, Portrait } from "./FigureArt";
export { GadgetIcon, GroundItem } from "./gadgets";
export type { ItemLook, Look } from "./look";
export { Remains } from "./Remains";
export { paintOf, SIDES, SideBadge } from "./sides";

export { FigureArt, Penny, Portrait } from "./FigureArt";
export { GadgetIcon, GroundItem } from "./gadgets";
export type { ItemLook, Look } from "./look";
export { Remains } from "./Remains";
export { SIDES, SideBadge } from "./sides";

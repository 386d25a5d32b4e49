export { GadgetIcon, GroundItem } from "./gadgets";
export type { ItemLook, Look } from "./look";
export { FigureArt, Portrait, Remains } from "./Portrait";
export { paintOf, SIDES, SideBadge } from "./sides";

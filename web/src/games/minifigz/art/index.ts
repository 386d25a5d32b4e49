export { GadgetIcon, GroundItem } from "./gadgets";
export { FigureArt, Remains, TablePhotos } from "./lazy";
export type { ItemLook, Look } from "./look";
export { Portrait } from "./Portrait";
export { paintOf, SIDES, SideBadge } from "./sides";

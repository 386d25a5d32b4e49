export { ArmyPicker } from "./ArmyPicker";
export { Builder } from "./Builder";
export { KitPicker } from "./KitPicker";

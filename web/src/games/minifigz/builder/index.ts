export { ArmyPicker } from "./ArmyPicker";
export { Builder } from "./Builder";

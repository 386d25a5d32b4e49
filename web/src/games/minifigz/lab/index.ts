export { Fairness } from "./Fairness";
export { Lab } from "./Lab";

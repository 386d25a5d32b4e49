export { ReplayViewer } from "./ReplayViewer";

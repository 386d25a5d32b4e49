import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { followTheme } from "./device/settings";

followTheme();
render(<App />, document.getElementById("app") as HTMLElement);

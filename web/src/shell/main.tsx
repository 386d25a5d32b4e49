import { keepDeviceCopy } from "./pages/home/deviceCopy";
import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { followTheme } from "./device/settings";
import { guardTaps } from "./device/taps/guard";

followTheme();
guardTaps();
keepDeviceCopy();
render(<App />, document.getElementById("app") as HTMLElement);

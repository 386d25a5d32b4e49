import type { GameClient } from "@shell";
import { deskRules } from "./desk";
import { rules } from "./rules";
import { Screen } from "./Screen";
import type { T } from "./table";
import "./pieces.css";
import "./play/cast.css";
import "./play/play.css";
import "./play/tv.css";
import "./rolls/rolls.css";
import "./round/round.css";
import "./sheet/sheet.css";

export default { Screen, rules: [...rules, ...deskRules] } satisfies GameClient<T>;

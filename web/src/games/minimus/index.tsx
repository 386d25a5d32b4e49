import type { GameClient } from "@shell";
import { primer, rulesNow } from "./play/newcomer";
import { Screen } from "./Screen";
import type { MinimusTable } from "./table";
import "./parts/pieces.css";
import "./play/cast/cast.css";
import "./play/play.css";
import "./rolls/rolls.css";
import "./play/round/round.css";
import "./sheet/sheet.css";

export default {
  Screen,
  primer,
  rulesNow,
  unprinted: ["Spot", "Centre"],
} satisfies GameClient<MinimusTable>;

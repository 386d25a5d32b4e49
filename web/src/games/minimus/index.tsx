import type { GameClient } from "@shell";
import { Screen } from "./Screen";
import type { MinimusTable } from "./table";
import "./parts/pieces.css";
import "./play/cast/cast.css";
import "./play/play.css";
import "./play/tv.css";
import "./rolls/rolls.css";
import "./play/round/round.css";
import "./sheet/sheet.css";

export default {
  Screen,
} satisfies GameClient<MinimusTable>;

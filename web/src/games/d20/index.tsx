import type { GameClient } from "@shell";
import { primer, rulesNow } from "./parts/newcomer";
import { Screen } from "./Screen";
import type { T } from "./table";
import "./art/art.css";
import "./parts/cards.css";
import "./play/computer/computer.css";
import "./play/dock/dock.css";
import "./play/party.css";
import "./play/play.css";
import "./play/tv/tv.css";
import "./story/story.css";
import "./world/world.css";
import "./heroes/heroes.css";
import "./gm/gm.css";
import "./play/sideways.css";

export default { Screen, primer, rulesNow } satisfies GameClient<T>;

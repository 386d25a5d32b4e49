import { type GameClient, lazyPart } from "@shell";
import { primer, rulesNow } from "./play/help";
import { Screen } from "./Screen";
import type { T } from "./table";

export default {
  Screen,
  primer,
  rulesNow,
  secretless: true,
  pages: {
    builder: { title: "Army builder", Page: lazyPart(import.meta.glob("./armies/Builder.tsx")) },
    army: {
      title: "A shared army",
      Page: lazyPart(import.meta.glob("./armies/sharing/Arrival.tsx")),
    },
    lab: { title: "Battle lab", Page: lazyPart(import.meta.glob("./armies/Lab.tsx")) },
  },
} satisfies GameClient<T>;

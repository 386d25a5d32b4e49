import type { GameClient } from "@shell";
import { Builder } from "./armies/Builder";
import { Lab } from "./armies/Lab";
import { Screen } from "./Screen";
import type { T } from "./table";

export default {
  Screen,
  secretless: true,
  pages: {
    builder: { title: "Army builder", Page: Builder },
    lab: { title: "Battle lab", Page: Lab },
  },
} satisfies GameClient<T>;

import type { GameClient } from "@shell";
import { Builder } from "./builder/Builder";
import { Lab } from "./lab/Lab";
import { RULES } from "./rules";
import { Screen } from "./Screen";
import type { T } from "./table";

export default {
  Screen,
  rules: RULES,
  secretless: true,
  pages: {
    builder: { title: "Army builder", Page: Builder },
    lab: { title: "Battle lab", Page: Lab },
  },
} satisfies GameClient<T>;

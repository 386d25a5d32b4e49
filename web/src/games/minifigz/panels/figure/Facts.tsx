/** What a figure's gadgets and powers come to, for someone who does not know the gadget table. */

import { signed, useAsync } from "@shell";
import { askTool } from "../../shared/tools";
import { kitOf, useBattle } from "../../table";
import type { FigureView, KitSheet } from "../../types.gen";
import { Weapons } from "../kit/stats";

const sheets = new Map<string, KitSheet | null>();

function useSheet(kit: string) {
  const army = { name: "Army", squads: [{ name: "Figure", count: 1, kit }] };
  useAsync(
    sheets.has(kit)
      ? null
      : async (signal) =>
          sheets.set(kit, (await askTool("appraise", { army }, signal)).squads[0].sheet),
    [kit],
  );
  return sheets.get(kit);
}

export function Facts({ figure }: { figure: FigureView }) {
  const sheet = useSheet(kitOf(useBattle().view, figure).text);
  if (!sheet || !figure.blocks) return null;
  const facts = [
    `Moves ${figure.move}″`,
    sheet.defense && `${signed(sheet.defense)} defense`,
    sheet.armor && `${signed(sheet.armor)} armor`,
  ];
  return (
    <div class="fz-facts">
      <b>{facts.filter(Boolean).join(" · ")}</b>
      {!figure.steed && <Weapons sheet={sheet} />}
    </div>
  );
}

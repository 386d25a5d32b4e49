import { Portrait } from "../../art";
import { Stats, Weapons } from "../../panels/kit/stats";
import { withCount } from "../../shared/words";
import type { Appraisal, Army } from "../../types.gen";

const MAX_TICK_ROWS = 12;

const boxes = (count: number, mark: string) => Array(count).fill(mark).join(" ");

/** A card for each squad, with boxes to tick off blocks and disposable powers. */
export function PrintedCards(props: { army: Army; appraisal: Appraisal; side: number }) {
  const { army, appraisal, side } = props;
  return (
    <div class="fb-cards">
      <h1>
        {army.name} <small>${appraisal.total}</small>
      </h1>
      {army.squads.map(({ name, count }, place) => {
        const sheet = appraisal.squads[place]?.sheet;
        if (!sheet) return null;
        const mountBlocks = sheet.look.mount_look?.blocks ?? 1;
        const tracked = sheet.look.blocks > 1 || mountBlocks > 1 || sheet.disposables > 0;
        return (
          <section key={place} class="fb-card print-card">
            <h2>
              <span>{withCount(count, name)}</span>
              <span>${sheet.price}</span>
            </h2>
            <Portrait look={sheet.look} side={side} size="6rem" />
            <div>
              <p>{sheet.words}</p>
              <Stats sheet={sheet} />
            </div>
            <Weapons sheet={sheet} />
            {tracked &&
              Array.from({ length: Math.min(count, MAX_TICK_ROWS) }, (_, figure) => (
                <p key={figure} class="fb-ticks">
                  Blocks {boxes(sheet.look.blocks, "□")}
                  {mountBlocks > 1 && ` · Mount ${boxes(mountBlocks, "□")}`}
                  {sheet.disposables > 0 && ` · Lucky boosts ${boxes(sheet.disposables, "○")}`}
                </p>
              ))}
          </section>
        );
      })}
    </div>
  );
}

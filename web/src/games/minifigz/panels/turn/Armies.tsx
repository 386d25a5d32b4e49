import { SideBadge } from "../../art";
import type { View } from "../../table";
import { Face, MAX_IN_A_PARADE } from "../figure/Face";

/** How the armies stand, for a card with nothing to do. The strip above says it in words. */
export function Armies({ view }: { view: View }) {
  return (
    <div class="fz-armies" aria-hidden="true">
      {view.sides.map((side, number) => (
        <div key={side.name} class="fz-side">
          <h3>
            <SideBadge side={number} /> {side.army_name || side.name}
          </h3>
          <div class="fz-parade">
            {view.figures
              .filter((figure) => figure.side === number && !figure.steed)
              .slice(0, MAX_IN_A_PARADE)
              .map((figure) => (
                <Face key={figure.id} view={view} figure={figure} size="var(--face-size)" />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}

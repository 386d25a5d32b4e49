/** A planned move, drawn on the field. */

import { Labels } from "../../board/drawing/Labels";
import { Line, svgPoints, Tag } from "../../board/drawing/marks";
import { briefOdds } from "../../panels/attack/Odds";
import { inches } from "../../shared/words";
import type { View } from "../../table";
import type { Route, Threat } from "../../types.gen";

/** A ram comes first, even if the move ends as a charge at someone else. */
const isCharge = ({ rams, charges }: Route) => !rams.length && charges.length > 0;

function exclamationFor(route: Route) {
  if (route.rams.length) return "Ram! ";
  if (route.charges.length) return "Charge! ";
  return route.stop === "reach" ? "Stop! " : "";
}

export function RouteLines({ route }: { route: Route }) {
  return (
    <>
      <Line path={route.beyond} kind="beyond" />
      <Line path={route.path} kind={isCharge(route) ? "charge" : "walk"} />
      {route.slow.map((stretch, n) => (
        <polyline key={n} points={svgPoints(stretch)} class="fz-slow" />
      ))}
    </>
  );
}

/** How long a move is, and what comes of it. */
export function RouteTags({ view, route, lead }: { view: View; route: Route; lead: boolean }) {
  const end = route.path[route.path.length - 1];
  const length = `${exclamationFor(route)}${inches(route.cost)} of ${route.allowance}″`;
  const warned = new Set([...route.provokes, ...route.rams].map(({ figure }) => figure));
  const labelled = (list: Threat[], textOf: (threat: Threat) => string, tone?: "bad") =>
    list.map((threat) => ({ figure: view.figures[threat.figure], text: textOf(threat), tone }));
  const targets = route.targets.filter(
    ({ figure }) => !warned.has(figure) && !view.figures[figure].steed,
  );
  const labels = [
    // A number on an enemy is our chance against it, so its chance against us is left to the card.
    ...labelled(route.provokes, () => "Strikes back", "bad"),
    ...labelled(route.rams, (threat) => `Ram ${briefOdds(threat)}`),
    ...labelled(targets, briefOdds),
  ];
  return (
    <>
      <Labels view={view} labels={labels} from={end} />
      {lead && (
        <Tag
          at={[end[0], end[1] - view.figures[route.figure].radius - 1.1]}
          text={length}
          tone={isCharge(route) ? "gold" : "dark"}
        />
      )}
    </>
  );
}

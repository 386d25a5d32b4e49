/** A player's plan, drawn on the field. */

import { Standing } from "../../board/drawing/Figures";
import { type Label, Labels } from "../../board/drawing/Labels";
import { Halo, Lasso, Line, Ring, Tag } from "../../board/drawing/marks";
import { EFFECTS, nameOf } from "../../board/drawing/pieces";
import { briefOdds } from "../../panels/attack/Odds";
import { pointOf } from "../../shared/geometry";
import { baseOf, bases, basesOf, kitOf, type View } from "../../table";
import type { Target } from "../../types.gen";
import type { LiveOrders } from "./orders/useOrders";
import { RouteLines, RouteTags } from "./Route";

type Props = { view: View; orders: LiveOrders };

export function Under({ view, orders }: Props) {
  const { figure, target, canMove, routes, plan } = orders;
  const { step } = view;
  const halos = (ids: number[], kind: string) =>
    basesOf(
      view,
      ids.map((id) => view.figures[id]),
    ).map((base) => <Halo key={base.id} figure={base} kind={kind} />);
  const range = figure?.blocks && !plan.group.length ? kitOf(view, figure).range : 0;
  const walking = figure && canMove && !target && (view.phase === "move" || routes.length > 0);
  const targeted = [target?.id, step?.figure].filter((id) => id !== undefined);
  const team = plan.attackers?.map((each) => each.figure) ?? [];
  return (
    <g>
      {walking && <Ring at={pointOf(figure)} radius={figure.move} kind="allowance" />}
      {walking &&
        bases(view)
          .filter(({ side, reach }) => side !== figure.side && reach)
          .map((enemy) => (
            <Ring
              key={enemy.id}
              at={pointOf(enemy)}
              radius={enemy.radius + enemy.reach}
              kind="reach"
            />
          ))}
      {figure && range > 0 && (
        <Ring
          at={routes[0]?.path.at(-1) ?? pointOf(figure)}
          radius={figure.radius + range}
          kind="range"
        />
      )}
      {halos(
        orders.ready.map(({ id }) => id),
        "ready",
      )}
      {halos([...orders.members, ...team, ...(step?.attackers ?? [])], "selected")}
      {halos(targeted, "target")}
      {routes.map((route) => (
        <RouteLines key={route.figure} route={route} />
      ))}
      {plan.via.map((at, n) => (
        <Ring key={n} at={at} radius={0.22} kind="selected" />
      ))}
      {step?.to && <Line path={[pointOf(view.figures[step.figure]), step.to]} kind="aim" />}
    </g>
  );
}

/** One label for each base: a rider's odds come before its mount's. */
function oneToABase(view: View, targets: Target[]): Target[] {
  const open = targets.filter(({ attack, figure }) => attack && view.figures[figure]?.blocks);
  const ridden = new Set(open.map(({ figure }) => view.figures[figure].riding));
  const byBase = open
    .filter(({ figure }) => !ridden.has(figure))
    .map((each) => [baseOf(view, view.figures[each.figure]).id, each] as const);
  return [...new Map(byBase.reverse()).values()];
}

export function Over({ view, orders }: Props) {
  const { figure, target, routes, plan } = orders;
  const aimed = orders.aim.data?.targets[0];
  const piece = plan.piece === undefined ? undefined : view.field.pieces[plan.piece];
  const surveyed = routes.length || plan.group.length ? [] : (orders.survey.data?.targets ?? []);
  const labels = oneToABase(view, surveyed).flatMap(({ figure: id, attack }): Label[] => {
    const enemy = view.figures[id];
    const chosen = target && baseOf(view, target) === baseOf(view, enemy);
    const odds = chosen && aimed?.attack ? aimed.attack.odds : attack?.odds;
    const tone = chosen ? "gold" : undefined;
    return odds ? [{ figure: enemy, text: briefOdds(odds), tone, mark: String(id) }] : [];
  });
  return (
    <g>
      {routes.map(({ figure: id, path }) => (
        <g key={id} class="fz-ghost" transform={`translate(${path.at(-1)})`}>
          <Standing view={view} figure={view.figures[id]} />
        </g>
      ))}
      {routes.map((route, n) => (
        <RouteTags key={route.figure} view={view} route={route} lead={n === 0} />
      ))}
      {figure &&
        target &&
        (plan.attackers ?? [{ figure: figure.id }]).map((each) => (
          <Line
            key={each.figure}
            path={[pointOf(view.figures[each.figure]), pointOf(target)]}
            kind={aimed?.why_not ? "barred" : "aim"}
          />
        ))}
      {figure && <Labels view={view} labels={labels} from={pointOf(figure)} />}
      {piece && (
        <Tag at={pointOf(piece)} text={`${nameOf(piece)}: ${EFFECTS[piece.kind]}`} tone="dark" />
      )}
      {plan.lasso && <Lasso corners={plan.lasso} />}
    </g>
  );
}

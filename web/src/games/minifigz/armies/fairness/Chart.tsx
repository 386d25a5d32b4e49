import { counted, percent } from "@shell";
import type { ComponentChildren } from "preact";
import { SIDES, SideBadge } from "../../art";
import { roundedShares } from "../../shared/words";
import type { Trial } from "../../types.gen";

type Reading = Pick<Trial, "score" | "battles" | "fair">;

type ChartProps = {
  readings: Reading[];
  battles: number;
  names: string[];
  sides: number[];
  /** Shown in place of the percentages. */
  wins?: number[];
  /** What the green band is called. */
  aim?: string;
  /** The end of the caption. */
  children: ComponentChildren;
};

/**
 * A tug of war, with time running down the page. The ribbon is the 95% interval after each
 * batch, so it narrows as it descends, and the marker on the rope is the latest estimate.
 */
export function Chart({
  readings,
  battles,
  names,
  sides,
  wins,
  aim = "fair",
  children,
}: ChartProps) {
  const latest = readings[readings.length - 1];
  const { share, low, high } = latest.score;
  const [fairFrom, fairTo] = latest.fair;
  const trace = (pick: (reading: Reading) => number) =>
    readings.map((each) => `${pick(each) * 100},${(each.battles / battles) * 100}`);
  const ribbon = [
    "0,0",
    ...trace(({ score }) => score.low),
    ...trace(({ score }) => score.high).reverse(),
    "100,0",
  ];
  const taken = roundedShares([share, 1 - share]);
  const reading =
    `${names[0]} takes ${percent(taken[0])} of ${latest.battles} battles; ` +
    `the true share is likely between ${percent(low)} and ${percent(high)}.`;
  return (
    <figure class="fl-chart">
      <div class="fl-ends">
        {taken.map((part, army) => (
          <p key={army}>
            <span>
              <SideBadge side={sides[army]} /> {names[army]}
            </span>
            <b class="num">{wins ? counted(wins[army], "win") : percent(part)}</b>
          </p>
        ))}
      </div>
      <div class="fl-rope" style={{ background: SIDES[sides[1]].colour }}>
        <span style={{ width: `${share * 100}%`, background: SIDES[sides[0]].colour }} />
      </div>
      <div class="fl-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={reading}>
          <rect class="fl-fair" x={fairFrom * 100} width={(fairTo - fairFrom) * 100} height="100" />
          <polygon class="fl-ribbon" points={ribbon.join(" ")} />
          <path class="fl-middle" d="M50 0V100" />
          <polyline class="fl-line" points={trace(({ score }) => score.share).join(" ")} />
        </svg>
        <small class="num">
          {latest.battles} of {battles} battles
        </small>
      </div>
      <div class="fl-axis small muted" aria-hidden="true">
        <span>0%</span>
        <span>
          {aim}: {percent(fairFrom)} to {percent(fairTo)}
        </span>
        <span>100%</span>
      </div>
      <figcaption class="small muted">
        The ribbon narrows as battles are fought: {names[0]}'s true share is likely between{" "}
        {percent(low)} and {percent(high)}. {children}
      </figcaption>
    </figure>
  );
}

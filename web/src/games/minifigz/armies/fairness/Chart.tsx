import { counted, percent } from "@shell";
import { SIDES, SideBadge } from "../../art";
import { roundedShares } from "../../shared/words";
import type { Trial } from "../../types.gen";

/** With fewer battles than this, a percentage would claim too much. */
const FEW = 10;

type ChartProps = { batches: Trial[]; battles: number; names: string[]; sides: number[] };

/**
 * A tug of war, with time running down the page. The ribbon is the 95% interval after each
 * batch, so it narrows as it descends, and the marker on the rope is the latest estimate.
 */
export function Chart({ batches, battles, names, sides }: ChartProps) {
  const latest = batches[batches.length - 1];
  const { share, low, high } = latest.score;
  const [fairFrom, fairTo] = latest.fair;
  const trace = (pick: (trial: Trial) => number) =>
    batches.map((trial) => `${pick(trial) * 100},${(trial.battles / battles) * 100}`);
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
            <b class="num">
              {latest.battles < FEW ? counted(latest.tally.wins[army], "win") : percent(part)}
            </b>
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
          fair: {percent(fairFrom)} to {percent(fairTo)}
        </span>
        <span>100%</span>
      </div>
      <figcaption class="small muted">
        The ribbon narrows as battles are fought: {names[0]}'s true share is likely between{" "}
        {percent(low)} and {percent(high)}. A battle lasts {latest.turns.toFixed(1)} turns and
        leaves {latest.survivors.map((left) => left.toFixed(1)).join(" and ")} figures standing, on
        average.
      </figcaption>
    </figure>
  );
}

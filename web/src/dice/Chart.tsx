import { clamp, listed } from "@shell";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { firstFrom, MODES, type Mode, numberText, read, type Series } from "./curves";
import { Markers } from "./Marker";

const EDGE = { top: 12, right: 10, bottom: 26, left: 46 };

type Props = {
  series: Series[];
  totals: number[];
  mode: Mode;
  total: number;
  onTotal: (total: number) => void;
};
type Point = [number, number];

/** Drawn at its real size, so that its text is as large on a phone as on a laptop. */
export function Chart({ series, totals, mode, total, onTotal }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const measure = () => setWidth(frame.current?.clientWidth || 300);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);

  const height = clamp(width * 0.5, 210, 380);
  const low = totals[0] ?? 0;
  const high = totals.at(-1) ?? 0;
  const stride = strideOf(totals);
  const column = (width - EDGE.left - EDGE.right) / ((high - low) / stride + 1);
  const lines = series.map((each) => ({ ...each, points: pointsOf(each, mode, low, high) }));
  const highestChance = Math.max(
    ...lines.flatMap(({ points }) => points.map(([, chance]) => chance)),
  );
  const chanceStep = roundStep(highestChance / 5);
  const top = Math.ceil(highestChance / chanceStep - 1e-9) * chanceStep;
  const x = (value: number) => EDGE.left + ((value - low) / stride + 0.5) * column;
  const y = (chance: number) => EDGE.top + (1 - chance / top) * (height - EDGE.top - EDGE.bottom);

  const labelWidth = 14 + 8 * Math.max(numberText(low).length, numberText(high).length);
  const labelStep = stride * Math.max(1, roundStep(labelWidth / column));
  const firstLabel = labelStep === stride ? low : Math.ceil(low / labelStep) * labelStep;
  const labelledTotals = steps(firstLabel, high, labelStep);

  const pickTotal = (event: PointerEvent) => {
    if (event.type === "pointermove" && !event.buttons) return;
    const at = event.clientX - (frame.current?.getBoundingClientRect().left ?? 0);
    const distance = (each: number) => Math.abs(x(each) - at);
    onTotal(totals.reduce((best, each) => (distance(each) < distance(best) ? each : best)));
  };

  const touchStart = useRef<Touch>(null);
  // Chromium takes a sideways flick for a scroll, and spends the next tap on stopping it.
  const holdStill = (event: TouchEvent) => {
    const to = event.touches[0];
    const from = touchStart.current ?? to;
    const sideways = Math.abs(to.clientX - from.clientX) > Math.abs(to.clientY - from.clientY);
    if (sideways && event.cancelable) event.preventDefault();
  };

  return (
    <div ref={frame} class="odds-chart">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`Chart of the chance of ${MODES[mode].toLowerCase()} each total, for ${listed(
          series.map(({ name }) => name),
        )}. The figures follow.`}
        onPointerDown={pickTotal}
        onPointerMove={pickTotal}
        onTouchStart={({ touches }) => {
          touchStart.current = touches[0];
        }}
        onTouchMove={holdStill}
      >
        <rect
          class="odds-cursor"
          visibility={total < low || total > high ? "hidden" : undefined}
          x={x(total) - Math.max(column, 3) / 2}
          width={Math.max(column, 3)}
          y={EDGE.top}
          height={y(0) - EDGE.top}
        />
        {steps(0, top + chanceStep / 2, chanceStep).map((chance) => (
          <g key={chance}>
            <path class="odds-grid" d={`M${EDGE.left} ${y(chance)}H${width - EDGE.right}`} />
            <text x={EDGE.left - 6} y={y(chance) + 4} text-anchor="end">
              {Number((chance * 100).toPrecision(3))}%
            </text>
          </g>
        ))}
        {labelledTotals.map((value) => (
          <text
            key={value}
            x={Math.min(x(value), width - labelWidth / 2 + 7)}
            y={height - 7}
            text-anchor="middle"
          >
            {numberText(value)}
          </text>
        ))}
        {lines.map(({ look, points }) => {
          const placed = points.map(([value, chance]): Point => [x(value), y(chance)]);
          const bars = series.length === 1 && column >= 6;
          return (
            <g key={look} class={`odds-look-${look}`}>
              {bars ? (
                <Columns points={placed} width={Math.min(column * 0.78, 90)} floor={y(0)} />
              ) : (
                <Line look={look} points={placed} floor={mode === "exactly" ? y(0) : undefined} />
              )}
            </g>
          );
        })}
      </svg>
      <input
        type="range"
        aria-label="Total to read off"
        aria-valuetext={numberText(total)}
        max={totals.length - 1}
        value={firstFrom(totals, total)}
        onInput={({ currentTarget }) => onTotal(totals[currentTarget.valueAsNumber] ?? total)}
      />
    </div>
  );
}

function Columns({ points, width, floor }: { points: Point[]; width: number; floor: number }) {
  const bars = points.map(([x, y]) => `M${x - width / 2} ${floor}V${y}h${width}V${floor}z`);
  return <path class="odds-bars" d={bars.join("")} />;
}

function Line({ look, points, floor }: { look: number; points: Point[]; floor?: number }) {
  const path = `M${points.join("L")}`;
  // Where points crowd, a few spaced markers still tell the lines apart.
  let last = -Infinity;
  const middle = Math.floor(points.length / 2);
  const spacing = (points[middle]?.[0] ?? 0) - (points[middle - 1]?.[0] ?? 0);
  const gap = spacing < 9 ? 36 + 5 * look : 9;
  const marked = points.filter(([x]) => {
    if (x - last < gap) return false;
    last = x;
    return true;
  });
  return (
    <>
      {floor && <path class="odds-area" d={`${path}V${floor}H${points[0]?.[0]}z`} />}
      <path class="odds-line" d={path} />
      <Markers look={look} points={marked} />
    </>
  );
}

/** One line's points. Each gap gets its own ends, so no line glides over impossible totals. */
function pointsOf({ curve }: Series, mode: Mode, low: number, high: number): Point[] {
  const stride = strideOf(curve.totals);
  const points: Point[] = [];
  curve.totals.forEach((total, row) => {
    const chances = curve[mode].chances;
    points.push([total, chances[row] ?? 0]);
    const next = curve.totals[row + 1] ?? total;
    if (curve.sampled || next - total <= stride) return;
    const between = { exactly: 0, at_least: chances[row + 1], at_most: chances[row] }[mode] ?? 0;
    for (const end of new Set([total + stride, next - stride])) points.push([end, between]);
  });
  if (mode !== "exactly") {
    const first = curve.totals[0] ?? low;
    const last = curve.totals.at(-1) ?? high;
    const at = (total: number): Point => [total, read(curve, mode, total).chance];
    if (low < first) points.unshift(at(low), at(Math.max(low, first - stride)));
    if (high > last) points.push(at(Math.min(high, last + stride)), at(high));
  }
  return points.filter(([total]) => total >= low && total <= high);
}

/** The largest step on which every total lies, such as 2 for 2d6*2. */
function strideOf(totals: number[]): number {
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  return totals.reduce((found, total) => divisor(found, total - (totals[0] ?? 0)), 0) || 1;
}

/** The first of 1, 2, 5, 10, 20… (or their tenths) that is at least `size`. */
function roundStep(size: number): number {
  const unit = 10 ** Math.floor(Math.log10(size));
  return ([1, 2, 5].find((each) => each * unit >= size * 0.999) ?? 10) * unit;
}

function steps(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, n) => from + n * step);
}

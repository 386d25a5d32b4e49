import { callTool, cx, IconButton, messageOf, Spellings, TextField, toast, useAsync } from "@shell";
import { Dices, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { askOdds, chanceText, numberText } from "./curves";
import { Swatch } from "./Marker";
import { type Rolled, RolledDice } from "./RolledDice";
import type { Curve, Mistake } from "./types.gen";

type Props = {
  look: number;
  label: string;
  text: string;
  focus: boolean;
  onText: (text: string) => void;
  onCurve: (found: { name: string; curve: Curve } | null) => void;
  onRemove?: () => void;
};

export function ExpressionCard({ look, label, text, focus, onText, onCurve, onRemove }: Props) {
  const ask = async (signal: AbortSignal) => ({ text, ...(await askOdds(text, signal)) });
  const { data, error, loading } = useAsync(text.trim() ? ask : null, [text], 200);
  const curve = data?.curve;
  useEffect(() => {
    onCurve(data?.curve ? { name: data.curve.label || data.text, curve: data.curve } : null);
    return () => onCurve(null);
  }, [data]);

  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (focus) card.current?.querySelector("input")?.focus();
  }, [focus]);

  const [trial, setTrial] = useState<{ text: string; count: number; roll: Rolled }>();
  const roll = async () => {
    try {
      const rolled = await callTool<Rolled>("dice", "roll", { expression: text });
      setTrial({ text, count: (trial?.count ?? 0) + 1, roll: rolled });
    } catch (problem) {
      toast(messageOf(problem), "bad");
    }
  };
  const unreadable = !!data?.mistake && data.mistake.end > 0;

  return (
    <div ref={card} class={cx("odds-card card", `odds-look-${look}`)} aria-busy={loading}>
      <div class="odds-entry">
        <Swatch look={look} />
        <TextField
          label={label}
          hideLabel
          value={text}
          onValue={onText}
          error={data?.mistake?.doubt ?? error}
          placeholder="2d6+3"
          autocapitalize="off"
          autoCorrect="off" // In lower case it sets a boolean property, to which "off" is true.
          spellcheck={false}
          onKeyDown={({ key }) => key === "Enter" && curve && roll()}
        />
        <IconButton
          icon={Dices}
          label={`Roll ${label.toLowerCase()}`}
          disabled={!text.trim() || unreadable}
          onClick={roll}
        />
        {onRemove && (
          <IconButton icon={X} label={`Remove ${label.toLowerCase()}`} onClick={onRemove} />
        )}
      </div>
      {data?.mistake && unreadable && <Place text={data.text} mistake={data.mistake} />}
      {data?.mistake && (
        <Spellings spellings={data.mistake.spellings} stale={data.text !== text} onPick={onText} />
      )}
      {curve && <Summary curve={curve} />}
      <div role="status">
        {trial?.text === text && <RolledDice key={trial.count} roll={trial.roll} rolling />}
      </div>
    </div>
  );
}

function Place({ text, mistake: { start, end } }: { text: string; mistake: Mistake }) {
  const letters = [...text];
  return (
    <code class="odds-place" aria-hidden="true">
      {letters.slice(0, start).join("")}
      <mark>{letters.slice(start, end).join("")}</mark>
      {letters.slice(end).join("")}
    </code>
  );
}

function Summary({ curve }: { curve: Curve }) {
  const range = `${numberText(curve.lowest)} to ${numberText(curve.highest)}`;
  const passOrFail = curve.lowest === 0 && curve.highest === 1;
  const figures = passOrFail
    ? [["Chance of success", chanceText({ chance: curve.mean })]]
    : [
        ["Mean", numberText(curve.mean)],
        ["Spread", `±${numberText(curve.spread)}`],
        [curve.cut_off ? "Nearly always" : "Range", range],
      ];
  return (
    <>
      <p class="odds-meaning muted small">
        {curve.meaning}
        {curve.label && `, labelled “${curve.label}”`}
      </p>
      <dl class="odds-summary">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="num">{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

import { Bars } from "@shell";
import type { OutcomeChance } from "../types.gen";

const TONES = { miss: "bad", "no-wound": "warn", out: "good", "may-be-dead": "good" } as const;

export function Outcomes({ outcomes }: { outcomes: OutcomeChance[] }) {
  const rows = outcomes
    .filter(({ chance }) => chance !== "0")
    .map(({ outcome, label, chance }) => ({
      label,
      chance,
      tone: TONES[outcome as keyof typeof TONES],
    }));
  return <Bars label="Outcomes" rows={rows} />;
}

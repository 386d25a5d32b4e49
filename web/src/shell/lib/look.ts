export type Tone = "good" | "bad" | "warn" | "accent";
export type Size = "small" | "large";

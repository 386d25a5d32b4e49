import { Secret, usePhone } from "@shell";

/** The GM's own text. A phone lies on the table, so there it takes a press to read. */
export function Private({ text }: { text: string }) {
  const prose = <p class="d20-prose small">{text}</p>;
  return usePhone() ? <Secret label="Your notes">{prose}</Secret> : prose;
}

import { Markdown, Picture, Secret, usePhone } from "@shell";

/** The GM's own text. A phone lies on the table, so there it takes a press to read. */
export function Private({ text, picture }: { text: string; picture?: string }) {
  const prose = (
    <>
      <Picture picture={picture} size="large" alt="" class="d20-plate" />
      <Markdown text={text} class="small" />
    </>
  );
  return usePhone() ? <Secret label="Your notes">{prose}</Secret> : prose;
}

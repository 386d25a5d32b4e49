import { Markdown, Picture, Secret, usePhone, useStored } from "@shell";
import { useD20 } from "../table";

/** Whether the GM has covered their notes. They start so where others may be looking. */
export function useCovered() {
  const isShared = useD20().deviceSeats.length > 1;
  return useStored("covered", usePhone() || isShared);
}

/** The GM's own text. A phone lies on the table, so there it takes a press to read. */
export function Private({ text, picture }: { text: string; picture?: string }) {
  const [covered] = useCovered();
  const prose = (
    <>
      <Picture picture={picture} size="large" alt="" class="d20-plate" />
      <Markdown text={text} class="small" />
    </>
  );
  return usePhone() || covered ? <Secret label="Your notes">{prose}</Secret> : prose;
}

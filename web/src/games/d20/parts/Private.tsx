import { Markdown, Picture, Secret, useCover, usePhone, useSharedDevice } from "@shell";
import { useD20 } from "../table";

/**
 * What the GM has covered: their `notes`, or `all` that the players do not know.
 * A shared device starts with all of it covered, and a phone with its notes.
 */
export function useCovered() {
  const [chosen, cover] = useCover();
  const isShared = useSharedDevice();
  const isPhone = usePhone();
  return { all: chosen ?? isShared, notes: chosen ?? (isShared || isPhone), cover };
}

/** The present scene's monsters as the GM's screen shows them, or none for a player. */
export function useStagedMonsters() {
  const { all } = useCovered();
  return useD20().view.gm?.stage.monsters.filter((each) => each.in_sight || !all) ?? [];
}

/** The GM's own text. A phone lies on the table, so there it takes a press to read. */
export function Private({ text, picture }: { text: string; picture?: string }) {
  const covered = useCovered().notes;
  const prose = (
    <>
      <Picture picture={picture} size="large" alt="" class="d20-plate" />
      <Markdown text={text} class="small" />
    </>
  );
  return usePhone() || covered ? <Secret label="Your notes">{prose}</Secret> : prose;
}

/** The builder's ways from one army to a fair battle at a new table. */

import { Button, lazyPanel, openTable } from "@shell";
import { Scale, Split } from "lucide-preact";
import { useState } from "preact/hooks";
import { SIDES } from "../../art";
import type { Army, Options } from "../../types.gen";
import { onField } from "./arenas";
import type { EvenUpProps, Pair, Task } from "./EvenUp";

const EvenUp = lazyPanel<EvenUpProps>(import.meta.glob("./EvenUp.tsx"));

/** The field is the one that the armies were judged on. */
function openBattle([mine, theirs]: Pair, againstComputer: boolean) {
  const options: Options = {
    field: "open",
    goal: "last standing",
    sides: [{ army: mine }, { army: theirs, bot: againstComputer ? "cadet" : null }],
    start: true,
  };
  return openTable({ game: "minifigz", title: mine.name, options });
}

const PLAYS = [
  { label: "Two players", run: (armies: Pair) => openBattle(armies, false) },
  { label: "Play the computer", run: (armies: Pair) => openBattle(armies, true) },
];

type Props = { army: Army | null; rival?: Army };

function useEvenUp({ army, rival }: Props, first: Task) {
  const [open, setOpen] = useState(false);
  const others: Task[] = rival ? ["match", "split", "top up"] : ["match", "split"];
  const dialog = open && army && (
    <EvenUp
      tasks={[...new Set([first, ...others])]}
      armies={rival ? [army, rival] : [army]}
      arena={onField()}
      sides={[0, 1]}
      sideNames={[SIDES[0].name, SIDES[1].name]}
      plays={PLAYS}
      onClose={() => setOpen(false)}
    />
  );
  return { dialog, button: { disabled: !army, onClick: () => setOpen(true) } };
}

export function FairPlay(props: Props) {
  const { dialog, button } = useEvenUp(props, props.rival ? "top up" : "match");
  return (
    <>
      <Button kind="primary" icon={Scale} {...button}>
        Make it fair and play
      </Button>
      {dialog}
    </>
  );
}

export function SplitTheBox(props: Props) {
  const { dialog, button } = useEvenUp(props, "split");
  return (
    <>
      <Button icon={Split} {...button}>
        Split the box
      </Button>
      {dialog}
    </>
  );
}

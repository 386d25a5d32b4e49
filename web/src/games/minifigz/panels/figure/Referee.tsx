/** The table's word on a figure: what was agreed about it, and corrections. */

import { Button, Notice, Stepper, TextField, Toggle } from "@shell";
import type { ComponentChildren } from "preact";
import { type Dispatch, type StateUpdater, useState } from "preact/hooks";
import { AgreeCommandBounds, CorrectCommandBounds } from "../../constants.gen";
import { kitOf, useBattle } from "../../table";
import type { Command, FigureView } from "../../types.gen";

/** Kept by the figure's sheet, so that they outlast a change of tab and end when it closes. */
type Edits = [object, Dispatch<StateUpdater<object>>];
type Props = { figure: FigureView; edits: Edits; onDone: () => void };

/** A form that sends only what was changed, as one command and so one line of the log. */
function useChanges<Values extends object>(type: "agree" | "correct", props: Props, now: Values) {
  const table = useBattle();
  const { id } = props.figure;
  const [changes, setChanges] = props.edits;
  const [problem, setProblem] = useState<string | null>(null);
  async function onSubmit(event: Event) {
    event.preventDefault();
    const refusal = await table.attempt({ type, figure: id, ...changes } as Command);
    setProblem(refusal);
    if (refusal) return;
    setChanges({});
    props.onDone();
  }
  return {
    values: { ...now, ...changes } as Values,
    set:
      <Name extends keyof Values>(name: Name) =>
      (value: Values[Name]) =>
        setChanges((old) => ({ ...old, [name]: value })),
    form: (label: string, fields: ComponentChildren) => (
      <form class="stack" onSubmit={onSubmit}>
        {fields}
        {problem && <Notice tone="bad">{problem}</Notice>}
        <Button type="submit" kind="primary" disabled={!Object.keys(changes).length}>
          {label}
        </Button>
      </form>
    ),
  };
}

export function Agreed(props: Props) {
  const { figure } = props;
  const { view } = useBattle();
  const { values, set, form } = useChanges("agree", props, {
    move: figure.move,
    reach: figure.reach,
    radius: figure.radius,
    seats: figure.seats ?? 0,
    big: !!figure.big,
    fistproof: kitOf(view, figure).look.fistproof,
  });
  return form(
    "Record it",
    <>
      <div class="fz-fields">
        <Stepper
          label="Move, inches"
          value={values.move}
          {...AgreeCommandBounds.move}
          onChange={set("move")}
        />
        <Stepper
          label="Seats"
          value={values.seats}
          {...AgreeCommandBounds.seats}
          onChange={set("seats")}
        />
        <Stepper
          label="Reach, inches"
          value={values.reach}
          {...AgreeCommandBounds.reach}
          step={0.25}
          onChange={set("reach")}
        />
        {!view.floor && (
          <Stepper
            label="Base, inches across"
            value={values.radius * 2}
            min={AgreeCommandBounds.radius.min * 2}
            max={AgreeCommandBounds.radius.max * 2}
            step={0.5}
            onChange={(across) => set("radius")(across / 2)}
          />
        )}
      </div>
      <Toggle label="Big Fig" checked={values.big} onChange={set("big")} />
      <Toggle label="Shrugs off fists" checked={values.fistproof} onChange={set("fistproof")} />
    </>,
  );
}

export function Corrections(props: Props) {
  const { figure } = props;
  const kit = kitOf(useBattle().view, figure);
  const { values, set, form } = useChanges("correct", props, {
    name: figure.name,
    kit: kit.text,
    blocks: figure.blocks,
    spent: kit.disposables - (figure.powers ?? 0),
    penny: !!figure.penny,
    moved: !!figure.moved,
    clear_boost: false as boolean,
  });
  return form(
    "Correct it",
    <>
      <TextField
        label="Name"
        {...CorrectCommandBounds.name}
        value={values.name}
        onValue={set("name")}
      />
      <TextField
        label="Kit"
        {...CorrectCommandBounds.kit}
        autocapitalize="off"
        value={values.kit}
        onValue={set("kit")}
      />
      <div class="fz-fields">
        <Stepper
          label="Blocks left"
          value={values.blocks}
          {...CorrectCommandBounds.blocks}
          onChange={set("blocks")}
        />
        {kit.disposables > 0 && (
          <Stepper
            label="Powers spent"
            value={values.spent}
            min={CorrectCommandBounds.spent.min}
            max={kit.disposables}
            onChange={set("spent")}
          />
        )}
      </div>
      <Toggle label="Has acted this turn" checked={values.penny} onChange={set("penny")} />
      <Toggle label="Has moved" checked={values.moved} onChange={set("moved")} />
      {figure.boost && (
        <Toggle
          label="Forget the power it rolled"
          checked={values.clear_boost}
          onChange={set("clear_boost")}
        />
      )}
    </>,
  );
}

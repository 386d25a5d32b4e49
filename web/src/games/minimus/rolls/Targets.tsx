import { Choices } from "@shell";
import { useMinimus } from "../table";

/** The six named difficulties, as a ladder. */
export function Targets(props: { value?: number; onChange: (target: number) => void }) {
  const options = useMinimus().view.lists.targets.map(({ number, name }) => ({
    value: number,
    label: (
      <>
        <b>{number}</b> {name}
      </>
    ),
  }));
  return (
    <Choices
      class="mm-targets"
      label="How hard it is"
      options={options}
      value={props.value}
      onChange={props.onChange}
    />
  );
}

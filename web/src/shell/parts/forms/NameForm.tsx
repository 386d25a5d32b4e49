import { useState } from "preact/hooks";
import { useDraft } from "../../session/drafts";
import { Button } from "../buttons";
import { TextField } from "./fields";
import { Unsaved } from "./marks";

type Props = {
  label: string;
  action: string;
  /** The generated bounds of the field that the name is sent in. */
  bounds: { maxLength: number };
  initial?: string;
  /** Tells this form's draft from another's with the same label. */
  about?: string;
  primary?: boolean;
  /** Gives the refusal, or null. */
  onName: (name: string) => Promise<string | null>;
};

/** One name and one button. */
export function NameForm({ label, action, bounds, initial, about, primary, onName }: Props) {
  const [name, setName, clear] = useDraft(`${label}:${about}`, initial);
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  async function onSubmit(event: Event) {
    event.preventDefault();
    if (busy) return;
    if (!name.trim()) return setProblem("Type a name first.");
    setBusy(true);
    const refusal = await onName(name.trim());
    setBusy(false);
    setProblem(refusal);
    if (!refusal) clear();
  }
  return (
    <form class="inline-form is-labelled" onSubmit={onSubmit}>
      <TextField
        label={label}
        value={name}
        onValue={setName}
        error={problem}
        hint={initial && name !== initial && <Unsaved />}
        {...bounds}
      />
      <Button type="submit" kind={primary ? "primary" : "plain"}>
        {action}
      </Button>
    </form>
  );
}

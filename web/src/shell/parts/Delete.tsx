import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "./buttons";
import { Dialog } from "./Dialog";

type Props = {
  label: string;
  question: string;
  run: () => unknown;
  iconOnly?: boolean;
  confirm?: string;
};

/** Deleting is the one thing that asks first. */
export function Delete({ label, question, run, iconOnly, confirm = "Yes, delete" }: Props) {
  const [asking, ask] = useState(false);
  const agree = () => {
    ask(false);
    run();
  };
  const footer = (
    <>
      <Button onClick={() => ask(false)}>Keep</Button>
      <Button kind="danger" onClick={agree}>
        {confirm}
      </Button>
    </>
  );
  return (
    <>
      {iconOnly ? (
        <IconButton icon={Trash2} label={label} onClick={() => ask(true)} />
      ) : (
        <Button kind="quiet" icon={Trash2} onClick={() => ask(true)}>
          {label}
        </Button>
      )}
      {asking && (
        <Dialog title={label} onClose={() => ask(false)} footer={footer}>
          <p>{question}</p>
        </Dialog>
      )}
    </>
  );
}

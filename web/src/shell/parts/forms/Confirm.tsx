/** Deleting is the one thing that asks first. */

import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../buttons";
import { Dialog } from "../Dialog";

type Question = { title: string; confirm: string; run: () => unknown; onClose: () => void };

export function Confirm(props: Question & { children: ComponentChildren }) {
  const { onClose } = props;
  const agree = () => {
    onClose();
    props.run();
  };
  const footer = (
    <>
      <Button onClick={onClose}>Keep</Button>
      <Button kind="danger" onClick={agree}>
        {props.confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={props.title} onClose={onClose} footer={footer}>
      {props.children}
    </Dialog>
  );
}

type Props = {
  label: string;
  question: string;
  run: () => unknown;
  iconOnly?: boolean;
  confirm?: string;
};

export function Delete({ label, question, run, iconOnly, confirm = "Yes, delete" }: Props) {
  const [asking, ask] = useState(false);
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
        <Confirm title={label} confirm={confirm} run={run} onClose={() => ask(false)}>
          <p>{question}</p>
        </Confirm>
      )}
    </>
  );
}

import { Button, Dialog, type Offer } from "@shell";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useMinimus } from "../table";

/** Confirms a step that lets others read a secret, which no undo can make them forget. */
export function AskFirst(props: { offer?: Offer; yes: string; children: ComponentChildren }) {
  const { offer, yes, children } = props;
  const { table } = useMinimus();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  if (!offer) return null;
  const agree = () => {
    close();
    table.take(offer);
  };
  const footer = (
    <>
      <Button onClick={close}>Not now</Button>
      <Button kind="danger" onClick={agree}>
        {yes}
      </Button>
    </>
  );
  return (
    <>
      <Button size="small" kind="quiet" onClick={() => setAsking(true)}>
        {offer.label}
      </Button>
      {asking && (
        <Dialog title={`${offer.label}?`} onClose={close} footer={footer}>
          <p>{children}</p>
        </Dialog>
      )}
    </>
  );
}

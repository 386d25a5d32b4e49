/** A character's two secrets, and the steps that let someone else read them. */

import { Button, Dialog, type Offer, OfferButton, Secret, TextField, useForm } from "@shell";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Character, form, LINE, text, useMinimus } from "../table";
import type { SecretView } from "../types.gen";
import { Part } from "./Part";

export const SECRET_SEEN_BY = "this character's player and the GM";
const KNOWN = { gm: "only the GM knows", owner: "its player and the GM know" };

export const secretForm = ({ id }: Character, label: string) =>
  form(
    { type: "write_secret", character: id },
    label,
    text("secret", "What you would go far to hide, or do not know about yourself"),
  );

export function Secrets({ character: who, editable }: { character: Character; editable: boolean }) {
  const { table, gm } = useMinimus();
  const { id: character, name, story } = who;
  const withheld = story.secret_withheld && !gm;
  const write = secretForm(who, story.secret ? "Change the secret" : "Write a secret");
  const shown = (secret: SecretView | null, which: string, label: string) =>
    secret?.known_to === "table" ? (
      <p>
        <b>Out in the open:</b> {secret.text}
      </p>
    ) : (
      secret && (
        <div>
          <Secret label={`${label}: ${KNOWN[secret.known_to as keyof typeof KNOWN]}`}>
            {secret.text}
          </Secret>
          <OfferButton
            offer={table.offer("share_secret", { character, which })}
            size="small"
            kind="quiet"
          >
            Show it to {table.seatName(story.seat)}
          </OfferButton>
          <AskFirst offer={table.offer("reveal_secret", { character, which })} yes="Tell everyone">
            Every player and the TV will read this secret of {name}'s.
          </AskFirst>
        </div>
      )
    );
  if (!editable && !story.secret && !story.second_secret) return null;
  return (
    <Part title="Secrets" action={editable && !withheld && write} seenBy={SECRET_SEEN_BY}>
      {withheld && <p class="muted">There is a secret, which the GM can show you.</p>}
      {shown(story.secret, "first", "Secret")}
      {shown(story.second_secret, "second", "Second secret")}
      {table.can("assign_secret", { character }) && <SecondSecret character={who} />}
    </Part>
  );
}

/** Who will know is chosen by the button that saves it, so no earlier choice can linger. */
export function SecondSecret({ character: { id, name, story } }: { character: Character }) {
  const { table } = useMinimus();
  const [open, setOpen] = useState(false);
  const draft = useForm(`second-secret:${id}`, "");
  const secret = draft.value;
  const save = async (known_to: "gm" | "owner") => {
    if (await draft.send({ type: "assign_secret", character: id, secret, known_to }))
      setOpen(false);
  };
  const footer = (
    <>
      <Button disabled={!secret.trim()} onClick={() => save("owner")}>
        Save, and show {story.seat ? table.seatName(story.seat) : "whoever claims it"}
      </Button>
      <Button kind="primary" disabled={!secret.trim()} onClick={() => save("gm")}>
        Save for me alone
      </Button>
    </>
  );
  return (
    <>
      <Button size="small" kind="quiet" onClick={() => setOpen(true)}>
        {story.second_secret ? "Replace the second secret" : "Assign a second secret"}
      </Button>
      {open && (
        <Dialog
          title={`A second secret for ${name}`}
          onClose={() => setOpen(false)}
          footer={footer}
        >
          <TextField
            label="Secret"
            autofocus
            maxLength={LINE}
            value={secret}
            onValue={draft.set}
            error={draft.problem}
          />
        </Dialog>
      )}
    </>
  );
}

/** For a step that lets others read a secret, which no undo can make them forget. */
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

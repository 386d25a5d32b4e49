/** A character's two secrets, and the steps that let someone else read them. */

import { Button, Dialog, Markdown, OfferButton, Secret, TextField, useForm } from "@shell";
import { useState } from "preact/hooks";
import { AssignSecretCommandBounds } from "../constants.gen";
import { AskFirst } from "../parts/AskFirst";
import { offerFor } from "../parts/offers";
import { type Character, type MinimusTable, useMinimus } from "../table";
import type { AssignSecretCommand, RevealSecretCommand, SecretView } from "../types.gen";
import { Part } from "./Part";

export const SECRET_SEEN_BY = "this character's player and the GM";
const KNOWN = { gm: "only the GM knows", owner: "its player and the GM know" };

export function writeSecretOffer(table: MinimusTable, { id }: Character, label: string) {
  const secret = { label: "What you would go far to hide, or do not know about yourself" };
  return offerFor(table, { type: "write_secret", character: id }, { label, blanks: { secret } });
}

export function Secrets({ character }: { character: Character }) {
  const { table, gm } = useMinimus();
  const { id, story, editable } = character;
  if (!editable && !story.secret && !story.second_secret) return null;
  const label = story.secret ? "Change the secret" : "Write a secret";
  return (
    <Part
      title="Secrets"
      action={writeSecretOffer(table, character, label)}
      seenBy={SECRET_SEEN_BY}
    >
      {story.secret_withheld && !gm && (
        <p class="muted">There is a secret, which the GM can show you.</p>
      )}
      <OneSecret character={character} secret={story.secret} which="first" label="Secret" />
      <OneSecret
        character={character}
        secret={story.second_secret}
        which="second"
        label="Second secret"
      />
      {table.can("assign_secret", { character: id }) && <SecondSecret character={character} />}
    </Part>
  );
}

type OneSecretProps = {
  character: Character;
  secret: SecretView | null;
  which: RevealSecretCommand["which"];
  label: string;
};

function OneSecret({ character: { id, name, story }, secret, which, label }: OneSecretProps) {
  const { table } = useMinimus();
  if (!secret) return null;
  if (secret.known_to === "table")
    return (
      <div>
        <b>Out in the open:</b> <Markdown text={secret.text} />
      </div>
    );
  const subject = { character: id, which };
  return (
    <div>
      <Secret label={`${label}: ${KNOWN[secret.known_to as keyof typeof KNOWN]}`}>
        <Markdown text={secret.text} />
      </Secret>
      <OfferButton offer={table.offer("share_secret", subject)} size="small" kind="quiet">
        Show it to {table.seatName(story.seat)}
      </OfferButton>
      <AskFirst offer={table.offer("reveal_secret", subject)} yes="Tell everyone">
        Every player and the TV will read this secret of {name}'s.
      </AskFirst>
    </div>
  );
}

/** Assigns it. Who will know is chosen by the button that saves it, so no earlier choice can linger. */
export function SecondSecret({ character: { id, name, story } }: { character: Character }) {
  const { table } = useMinimus();
  const [open, setOpen] = useState(false);
  const draft = useForm(`second-secret:${id}`, "");
  const secret = draft.value;
  const save = async (known_to: AssignSecretCommand["known_to"]) => {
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
            {...AssignSecretCommandBounds.secret}
            value={secret}
            onValue={draft.set}
            error={draft.problem}
          />
        </Dialog>
      )}
    </>
  );
}

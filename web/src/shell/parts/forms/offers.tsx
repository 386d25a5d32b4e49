/** Plain forms, made from an offer's blanks. */

import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { AnyCommand, Fields } from "../../contract";
import { cx } from "../../lib/words";
import { messageOf } from "../../net/api";
import { useTable } from "../../session/context";
import { useForm } from "../../session/useForm";
import type { Offer } from "../../types.gen";
import { Button, type ButtonLook } from "../buttons";
import { Dialog } from "../Dialog";
import { Notice } from "../panels";
import { BlankField } from "./blanks";
import { type Blank, sentValue, shownValue } from "./blankValues";
import { RefusedDrafts, SeenBy, Unsaved } from "./marks";

function openBlanks(offer: Offer, fields: Fields = {}): Blank[] {
  const { blanks = [], pictures = [] } = offer;
  return [...blanks, ...pictures].filter((blank) => !(blank.field in fields));
}

type FormProps = {
  offer: Offer | undefined;
  /** Settles blanks, which then do not show. */
  fields?: Fields;
  onDone?: () => void;
  submit?: ComponentChildren;
  /** Starts in the first blank, if that is text which must be typed. */
  focus?: boolean;
  /** Who will see what is sentValue, where the offer does not say. */
  seenBy?: string;
  class?: string;
};

export function OfferForm({
  offer,
  fields,
  onDone,
  submit,
  focus,
  seenBy,
  class: name,
}: FormProps) {
  const settled = { ...offer?.command, ...fields };
  const meaning = JSON.stringify(settled);
  const form = useForm<Fields>(`form:${meaning}`, {});
  const openedWith = useMemo(() => form.value, [meaning]);
  if (!offer) return null;
  const blanks = openBlanks(offer, fields);
  const shown = (blank: Blank) => shownValue(blank, form.value[blank.field]);
  const audience = seenBy ?? offer.seen_by;
  const isEdited = (blank: Blank) =>
    JSON.stringify(shown(blank)) !== JSON.stringify(shownValue(blank, undefined));
  // A pick made just now needs no mark, which would move the buttons under a quick finger.
  const needsMark = (blank: Blank) => blank.kind === "text" || blank.field in openedWith;
  const unsaved = form.unsaved && blanks.filter(isEdited).some(needsMark);

  async function onSubmit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    let command: Fields;
    try {
      const answers = blanks.map((blank) => [blank.field, sentValue(blank, shown(blank))]);
      command = { ...settled, ...Object.fromEntries(answers) };
    } catch (error) {
      return form.setProblem(messageOf(error));
    }
    if (await form.send(command as AnyCommand)) onDone?.();
  }

  return (
    <form class={cx("stack", name)} onSubmit={onSubmit} data-meaning={meaning}>
      {blanks.map((blank, index) => (
        <BlankField
          key={blank.field}
          blank={blank}
          focus={focus && !index}
          value={shown(blank)}
          set={(value) => form.set((old) => ({ ...old, [blank.field]: value }))}
        />
      ))}
      {form.problem && <Notice tone="bad">{form.problem}</Notice>}
      <RefusedDrafts drafts={form.waiting} />
      {offer.why_not && <Notice>{offer.why_not}</Notice>}
      {(audience || unsaved) && (
        <div class="spread">
          {audience && <SeenBy who={audience} />}
          {unsaved && <Unsaved />}
        </div>
      )}
      <Button type="submit" kind="primary" disabled={!!offer.why_not}>
        {submit ?? offer.label}
      </Button>
    </form>
  );
}

type ButtonProps = ButtonLook &
  Omit<FormProps, "submit" | "focus"> & { children?: ComponentChildren };

/** Takes the offer at once, or asks for its blanks first. */
export function OfferButton({ offer, fields, onDone, seenBy, children, ...look }: ButtonProps) {
  const table = useTable();
  const id = useId();
  const [asking, setAsking] = useState(false);
  if (!offer) return null;
  const label = children ?? offer.label;
  if (offer.why_not)
    return (
      <span class={cx("offer-barred", look.wide && "is-wide")}>
        <Button {...look} disabled aria-describedby={id}>
          {label}
        </Button>
        <small id={id}>{offer.why_not}</small>
      </span>
    );
  const finish = () => {
    setAsking(false);
    onDone?.();
  };
  const onClick = async () => {
    if (openBlanks(offer, fields).length) setAsking(true);
    else if (await table.take(offer, fields)) finish();
  };
  return (
    <>
      <Button
        {...look}
        data-meaning={JSON.stringify({ ...offer.command, ...fields })}
        onClick={onClick}
      >
        {label}
      </Button>
      {asking && (
        <Dialog title={offer.label} onClose={() => setAsking(false)}>
          <OfferForm offer={offer} fields={fields} onDone={finish} seenBy={seenBy} focus />
        </Dialog>
      )}
    </>
  );
}

import { Button, Choices, capital, cx, IconButton, Panel, TextField, Token } from "@shell";
import { ArrowDown, ArrowUp, Gavel, UserPlus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { DefineElementCommandBounds, ELEMENT_KINDS, THEME_TOKENS } from "../../constants.gen";
import { useDesk } from "../../table";
import type { ElementView } from "../../types.gen";
import { useAddForm } from "../forms/edits";
import { Audience, Form } from "../forms/fields";

/** The bars are drawn to at least this importance, so that one token does not fill a row. */
const MIN_SCALE = 4;

export function Auction() {
  const { table, desk } = useDesk();
  const { elements, step, tokens, spent } = desk.choosing;
  const open = step === "auction";
  // While bids are coming in, nothing may move under a thumb.
  const rows = open ? elements : elements.toSorted((a, b) => b.importance - a.importance);
  const scale = Math.max(MIN_SCALE, ...elements.map(({ importance }) => Math.abs(importance)));
  return (
    <Panel title="Theme auction" icon={Gavel} rule="theme">
      {open && !table.spectator && (
        <div class="row">
          <b>You have {tokens} left</b>
          <span class="desk-purse" aria-hidden="true">
            {Array.from({ length: THEME_TOKENS }, (_, index) => (
              <Token key={index} size="small" spent={index >= tokens} />
            ))}
          </span>
        </div>
      )}
      {table.can("define_element") && <Define />}
      {!rows.length && (
        <p class="muted">
          One token puts something in the story. More tokens make it matter more, or less.
        </p>
      )}
      <ul class="plain-list stack tight">
        {rows.map((element) => (
          <Lot key={element.id} element={element} scale={scale} />
        ))}
      </ul>
      {open && (
        <small>
          Tokens left:{" "}
          {table.seats
            .map(({ id, name }) => `${name} ${THEME_TOKENS - (spent[id] ?? 0)}`)
            .join(" · ")}
        </small>
      )}
    </Panel>
  );
}

function Define() {
  const [kind, setKind] = useState<ElementView["kind"]>("location");
  const { value: name, set: setName, send } = useAddForm("draft:desk:element", "");
  const submit = () => send({ type: "define_element", kind, name });
  return (
    <Form submit={submit} class="stack tight">
      <Choices
        label="Put something in the story"
        options={ELEMENT_KINDS.map((value) => ({ value, label: capital(value) }))}
        value={kind}
        onChange={setKind}
      />
      <div class="row">
        <TextField
          class="grow"
          label={`Name the ${kind}`}
          hideLabel
          placeholder={`Name the ${kind}`}
          {...DefineElementCommandBounds.name}
          value={name}
          onValue={setName}
        />
        <Button kind="primary" type="submit" disabled={!name.trim()}>
          Spend 1
        </Button>
      </div>
      <Audience />
    </Form>
  );
}

function Lot({ element, scale }: { element: ElementView; scale: number }) {
  const { table, desk } = useDesk();
  const { id, name, kind, importance, raised, lowered } = element;
  const bid = ({ lower }: { lower: boolean }) =>
    table.send({ type: "bid_on_element", element: id, lower });
  const isOnMap = desk.map.people.some((each) => each.name === name);
  return (
    <li
      class={cx("desk-lot", importance <= 0 && "is-out")}
      style={{ "--share": `${(100 * Math.max(0, importance)) / scale}%` }}
    >
      <b class="desk-lot-worth display num">
        <span class="sr-only">Importance </span>
        {String(importance).replace("-", "−")}
      </b>
      <span class="desk-lot-name">
        <b>{name}</b>
        <small>
          {kind} · {raised} for{lowered ? `, ${lowered} against` : ""}
        </small>
      </span>
      <span class="desk-lot-buttons">
        {table.can("bid_on_element") && (
          <>
            <IconButton
              kind="plain"
              icon={ArrowUp}
              data-repeatable
              label={`Raise ${name}`}
              onClick={() => bid({ lower: false })}
            />
            <IconButton
              kind="plain"
              icon={ArrowDown}
              data-repeatable
              label={`Lower ${name}`}
              onClick={() => bid({ lower: true })}
            />
          </>
        )}
        {desk.gm && kind === "person" && !isOnMap && (
          <IconButton
            icon={UserPlus}
            label={`Put ${name} on everyone’s map`}
            onClick={() => table.send({ type: "add_person", name })}
          />
        )}
        {table.can("strike_element") && (
          <IconButton
            icon={X}
            label={`Strike ${name}, and give its tokens back`}
            onClick={() => table.send({ type: "strike_element", element: id })}
          />
        )}
      </span>{" "}
    </li>
  );
}

import { Button, cx, IconButton } from "@shell";
import { Crown, Eye, Link2, Pencil, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useDesk } from "../../table";
import type { ChangeMapCommand, MapView, PersonView } from "../../types.gen";
import { SavedText } from "../fields";
import { LinkDialog } from "./LinkDialog";
import { EditAim, EditPerson } from "./PersonDialogs";
import { colourOf, Swatch, standing } from "./pieces";

type Props = {
  map: MapView;
  person: PersonView;
  /** On the board, the other end of a link is picked by tapping it. A key gets a list. */
  onLink?: () => void;
  onClose?: () => void;
  readOnly?: boolean;
};
type Open = { link: string | undefined } | { aim: string | undefined } | "edit" | null;

export function PersonPanel({ map, person, onLink, onClose, readOnly }: Props) {
  const { table, desk } = useDesk();
  const [open, setOpen] = useState<Open>(null);
  const close = () => setOpen(null);
  const gm = !!desk.gm && !readOnly;
  const change = (one: ChangeMapCommand["changes"][number]) =>
    table.send({ type: "change_map", changes: [one] });
  const mayLink = !readOnly && table.can("change_map");
  const bonds = map.bonds.filter(({ a, b }) => a === person.id || b === person.id);
  const goals = person.goals ?? [];
  return (
    <section class={cx("desk-person-panel stack", colourOf(person))} aria-label={person.name}>
      <header>
        <div class="grow">
          <p class="eyebrow">{standing(person).join(" · ")}</p>
          <h3>{person.name}</h3>
          <p class="muted">{person.about}</p>
        </div>
        {person.editable && !readOnly && (
          <IconButton icon={Pencil} label={`Edit ${person.name}`} onClick={() => setOpen("edit")} />
        )}
        {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
      </header>
      <div class="row tight">
        {mayLink && (
          <Button
            size="small"
            icon={Link2}
            onClick={({ detail }) => (onLink && detail ? onLink() : setOpen({ link: undefined }))}
          >
            Link to…
          </Button>
        )}
        {gm && !person.character && (
          <Button size="small" icon={Plus} onClick={() => setOpen({ aim: undefined })}>
            Goal
          </Button>
        )}
        {gm && person.hidden && (
          <Button
            size="small"
            icon={Eye}
            onClick={() => change({ do: "reveal_person", person: person.id })}
          >
            Reveal
          </Button>
        )}
        {gm && person.masked && (
          <Button size="small" icon={Crown} onClick={() => change({ do: "unmask" })}>
            Unmask
          </Button>
        )}
      </div>
      {goals.length > 0 && (
        <ul class="plain-list desk-facts" aria-label="Goals">
          {goals.map((goal) => (
            <li key={goal.id} class={cx(goal.secret && "is-veiled")}>
              <span class="grow">
                <b>{goal.secret ? "Secret goal" : "Goal"}:</b> {goal.text}
              </span>
              {gm && goal.secret && (
                <IconButton
                  icon={Eye}
                  size="small"
                  label={`Reveal the goal: ${goal.text}`}
                  onClick={() => change({ do: "reveal_aim", aim: goal.id })}
                />
              )}
              {gm && !person.character && (
                <IconButton
                  icon={Pencil}
                  size="small"
                  label={`Edit the goal: ${goal.text}`}
                  onClick={() => setOpen({ aim: goal.id })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {person.favours?.map((favour) => (
        <p key={favour} class="desk-favour">
          {favour}
        </p>
      ))}
      <ul class="plain-list desk-facts" aria-label="Links">
        {bonds.flatMap(({ a, b, links }) => {
          const other = map.people.find(({ id }) => id === (a === person.id ? b : a));
          const editable = mayLink && (gm || person.mine || other?.mine);
          return links.map(({ link, text, veiled }) => (
            <li key={a + b + text} class={cx(veiled && "is-veiled")}>
              <Swatch kind={link.kind} veiled={veiled} />
              {editable ? (
                <button type="button" class="grow" onClick={() => setOpen({ link: other?.id })}>
                  {text}
                </button>
              ) : (
                <span class="grow">{text}</span>
              )}
              {gm && veiled && (
                <IconButton
                  icon={Eye}
                  size="small"
                  label={`Reveal: ${text}`}
                  onClick={() => change({ do: "reveal_link", link })}
                />
              )}
            </li>
          ));
        })}
      </ul>
      {!readOnly && table.can("write_note") && (
        <SavedText
          key={person.id}
          id={`note:${person.id}`}
          label="My note"
          placeholder="No other screen shows this."
          prose
          value={person.note ?? ""}
          save={(text) => table.send({ type: "write_note", person: person.id, text })}
        />
      )}
      {open === "edit" ? (
        <EditPerson person={person} onClose={close} />
      ) : open && "link" in open ? (
        <LinkDialog person={person} other={open.link} onClose={close} />
      ) : (
        open && (
          <EditAim person={person} aim={goals.find(({ id }) => id === open.aim)} onClose={close} />
        )
      )}
    </section>
  );
}

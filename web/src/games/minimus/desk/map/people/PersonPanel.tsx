import { Button, cx, Dialog, IconButton, listed } from "@shell";
import { Crown, Eye, EyeOff, Link2, Pencil, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { colourOf } from "../../../parts/colours";
import { Enlargeable, PortraitField } from "../../../parts/pictures";
import { useDesk } from "../../../table";
import type { ChangeMapCommand, MapView, PersonView } from "../../../types.gen";
import { Audience } from "../../forms/fields";
import { Preparation } from "../../people/Preparation";
import { Swatch, standing } from "../board/pieces";
import { EditAim } from "./EditAim";
import { LinkDialog } from "./LinkDialog";
import { NotesOn } from "./Notes";
import { EditPerson } from "./PersonDialogs";
import { useMayPortray } from "./portraits";

type Props = {
  map: MapView;
  person: PersonView;
  /** On the board, the other end of a link is picked by tapping it. A key gets a list. */
  onLink?: () => void;
  onClose?: () => void;
  readOnly?: boolean;
  /** A file that was dropped on their medallion. */
  dropped?: File;
};
type Open =
  | { dialog: "person" }
  | { dialog: "link"; other?: string; secret?: boolean }
  | { dialog: "aim"; aim?: string };

export function PersonPanel({ map, person, onLink, onClose, readOnly, dropped }: Props) {
  const { table, desk } = useDesk();
  const [open, setOpen] = useState<Open | null>(null);
  const close = () => setOpen(null);
  const gm = !!desk.gm && !readOnly;
  const change = (one: ChangeMapCommand["changes"][number]) =>
    table.send({ type: "change_map", changes: [one] });
  const mayLink = !readOnly && table.can("change_map");
  const mayWriteAims = !readOnly && person.editable && table.can("write_aim");
  const mayPortray = useMayPortray()(person) && !readOnly;
  const bonds = map.bonds.filter(({ a, b }) => a === person.id || b === person.id);
  const goals = person.goals ?? [];
  return (
    <section class={cx("desk-person-panel stack", colourOf(person))} aria-label={person.name}>
      <header>
        <Enlargeable class="mm-portrait" picture={person.picture} title={person.name} />
        <div class="grow">
          <p class="eyebrow">{standing(person).join(" · ")}</p>
          <h3>{person.name}</h3>
          <p class="muted">{person.about}</p>
        </div>
        {person.editable && !readOnly && (
          <IconButton
            icon={Pencil}
            label={`Edit ${person.name}`}
            onClick={() => setOpen({ dialog: "person" })}
          />
        )}
        {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
      </header>
      {mayPortray && <PortraitField who={person.id} value={person.picture} dropped={dropped} />}
      <div class="row tight">
        {mayLink && (
          <Button
            size="small"
            icon={Link2}
            onClick={({ detail }) => (onLink && detail ? onLink() : setOpen({ dialog: "link" }))}
          >
            Link to…
          </Button>
        )}
        {mayWriteAims && (
          <Button size="small" icon={Plus} onClick={() => setOpen({ dialog: "aim" })}>
            Goal
          </Button>
        )}
        {gm && person.hidden && (
          <Button
            size="small"
            icon={Eye}
            onClick={() => change({ do: "reveal_person", person: person.id })}
          >
            Reveal to everyone
          </Button>
        )}
        {!readOnly && person.hideable && (
          <Button
            size="small"
            icon={EyeOff}
            onClick={() => table.send({ type: "hide_person", person: person.id })}
          >
            Hide from players
          </Button>
        )}
        {gm && person.masked && (
          <Button size="small" icon={Crown} onClick={() => change({ do: "unmask" })}>
            Unmask to everyone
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
                <Reveal
                  what={`${person.name}’s goal: ${goal.text}`}
                  people={[person]}
                  run={() => change({ do: "reveal_aim", aim: goal.id })}
                />
              )}
              {mayWriteAims && (
                <IconButton
                  icon={Pencil}
                  size="small"
                  label={`Edit the goal: ${goal.text}`}
                  onClick={() => setOpen({ dialog: "aim", aim: goal.id })}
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
          const editable = mayLink && (person.linkable || other?.linkable);
          return links.map(({ link, text, veiled }) => (
            <li key={a + b + text} class={cx(veiled && "is-veiled")}>
              <Swatch kind={link.kind} veiled={veiled} />
              {editable ? (
                <button
                  type="button"
                  class="grow"
                  onClick={() =>
                    setOpen({ dialog: "link", other: other?.id, secret: !!link.secret })
                  }
                >
                  {text}
                </button>
              ) : (
                <span class="grow">{text}</span>
              )}
              {gm && veiled && (
                <Reveal
                  what={text}
                  people={other ? [person, other] : [person]}
                  run={() => change({ do: "reveal_link", link })}
                />
              )}
            </li>
          ));
        })}
      </ul>
      {gm && <Preparation person={person} />}
      {!readOnly && table.can("write_note") && <NotesOn person={person} />}
      {open?.dialog === "person" && <EditPerson person={person} onClose={close} />}
      {open?.dialog === "link" && (
        <LinkDialog person={person} other={open.other} secret={open.secret} onClose={close} />
      )}
      {open?.dialog === "aim" && (
        <EditAim person={person} aim={goals.find(({ id }) => id === open.aim)} onClose={close} />
      )}
    </section>
  );
}

/** Asks before revealing, since a bare icon cannot say who will see what, or who else comes out. */
function Reveal({ what, people, run }: { what: string; people: PersonView[]; run: () => void }) {
  const [asking, setAsking] = useState(false);
  const hidden = people.filter((each) => each.hidden).map(({ name }) => name);
  const reveal = () => {
    setAsking(false);
    run();
  };
  return (
    <>
      <IconButton
        icon={Eye}
        size="small"
        label={`Reveal: ${what}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Dialog
          title="Reveal this"
          onClose={() => setAsking(false)}
          footer={
            <>
              <Audience />
              <Button kind="primary" onClick={reveal}>
                Reveal it
              </Button>
            </>
          }
        >
          <div class="stack">
            <p>{what}</p>
            {hidden.length > 0 && <p>This also reveals {listed(hidden)}.</p>}
          </div>
        </Dialog>
      )}
    </>
  );
}

import { Button, Chip, cx, Empty, IconButton, usePhone, useStored } from "@shell";
import {
  ArrowLeft,
  Download,
  Eye,
  History,
  Link2,
  NotebookPen,
  Sparkles,
  UserPlus,
  Waypoints,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useStartAtTop } from "../../parts/attention";
import { useDesk } from "../../table";
import type { MapView, PersonView, ToldView } from "../../types.gen";
import { Board } from "./board/Board";
import { CloseUp } from "./board/CloseUp";
import type { Lit } from "./board/Drawing";
import { Legend } from "./board/pieces";
import { Upright } from "./board/Upright";
import type { Held } from "./board/useGestures";
import { Export } from "./Export";
import { LinkBar } from "./people/LinkBar";
import { MyNotes } from "./people/Notes";
import { AddPerson } from "./people/PersonDialogs";
import { PersonPanel } from "./people/PersonPanel";
import { useDroppedPortrait } from "./people/portraits";
import { SceneChanges } from "./SceneChanges";
import { SidePanel } from "./SidePanel";

const DRAG_TIP = "Drag someone onto another to link them, or to a free place to move them.";

function litAround(map: MapView, id: string): Lit {
  const bond = (a: string, b: string) => a === id || b === id;
  const near = map.bonds.filter(({ a, b }) => bond(a, b)).flatMap(({ a, b }) => [a, b]);
  return { people: new Set([id, ...near]), bond };
}

function litBy({ changes }: ToldView): Lit {
  return {
    people: new Set(changes.flatMap(({ people }) => people)),
    bond: (a, b) => changes.some(({ people }) => people.includes(a) && people.includes(b)),
  };
}

export default function MapTab() {
  const { table, desk } = useDesk();
  const phone = usePhone();
  const [picked, pick] = useStored<string | null>("desk:person", null);
  // A phone shows the whole map upright, or one person, or the table's own layout to move people in.
  const [look, setLook] = useState<"whole" | "person" | "layout">("whole");
  const [asPlayers, setAsPlayers] = useState(false);
  // The scene whose changes are lit: "" for the latest, and null while that panel is closed.
  const [scene, setScene] = useState<string | null>(null);
  const [linking, setLinking] = useState<{ from: string; to?: string } | null>(null);
  const [open, setOpen] = useState<"add" | "note" | "export" | null>(null);

  const map = asPlayers && desk.gm ? desk.gm.players_map : desk.map;
  const { people } = map;
  const find = (id?: string | null) => people.find((each) => each.id === id);
  const person = !phone || look === "person" ? find(picked) : undefined;
  const from = asPlayers ? undefined : find(linking?.from);
  const to = find(linking?.to);
  const closeUp = phone && person && !from && scene === null;
  const onBoard = !phone || look === "layout";
  const mayLink = !asPlayers && table.can("change_map");
  const mayMove = table.can("move_person");
  useStartAtTop(closeUp ? person.id : "");
  const told = desk.gm?.told ?? [];
  const shownScene =
    scene === null ? undefined : (told.find((each) => each.scene === scene) ?? told[0]);
  let lit: Lit | undefined;
  if (shownScene) lit = litBy(shownScene);
  else if (person && !from) lit = litAround(map, person.id);
  const isSeated = !table.spectator;
  const tv = table.spectator && !phone;
  const close = () => setOpen(null);

  const isNoted = ({ id, merged }: PersonView) =>
    !asPlayers && table.notes.some(({ subject }) => subject === id || merged?.includes(subject));
  const show = (id: string | null) => {
    setLinking(null);
    setScene(null);
    setLook(id ? "person" : "whole");
    pick(id);
  };
  const onPick = (id: string) => {
    if (from && !to && id !== from.id) setLinking({ from: from.id, to: id });
    else show(id === person?.id && !phone ? null : id);
  };
  const onLink = mayLink ? (from: string, to: string) => setLinking({ from, to }) : undefined;
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => key === "Escape" && setLinking(null);
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);
  const marks = {
    selected: from?.id ?? (shownScene ? null : person?.id),
    lit,
    thread: from && to && { from: from.id, to: to.id },
    isNoted,
    onPick: isSeated || phone ? onPick : undefined,
  };
  const onMove = ({ id, x, y }: Held) =>
    table.send({ type: "move_person", person: id, x, y, for_players: asPlayers });
  const { dropped, handlers } = useDroppedPortrait(people, (id) => {
    setAsPlayers(false);
    show(id);
  });
  const side =
    scene !== null ? (
      <SceneChanges
        told={told}
        shown={shownScene}
        onShow={setScene}
        onClose={() => setScene(null)}
      />
    ) : (
      person &&
      !from && (
        <PersonPanel
          map={map}
          person={person}
          readOnly={asPlayers || !isSeated}
          dropped={dropped?.who === person.id ? dropped.file : undefined}
          onLink={() => setLinking({ from: person.id })}
          onClose={() => show(null)}
        />
      )
    );

  return (
    <div class={cx("desk-map", phone && "is-phone", tv && "is-tv")}>
      {(isSeated || phone) && (
        <div class="row tight">
          {closeUp && (
            <Chip icon={ArrowLeft} onClick={() => show(null)}>
              Whole map
            </Chip>
          )}
          {closeUp && mayLink && (
            <Chip icon={Link2} onClick={() => setLinking({ from: person.id })}>
              Link {person.label[0]} to…
            </Chip>
          )}
          {table.can("add_person") && (
            <Button size="small" icon={UserPlus} onClick={() => setOpen("add")}>
              Add a person
            </Button>
          )}
          {phone && !closeUp && mayMove && (
            <Chip selected={onBoard} onClick={() => setLook(onBoard ? "whole" : "layout")}>
              Move
            </Chip>
          )}
          {desk.gm && (
            <>
              <Chip
                icon={History}
                selected={scene !== null}
                onClick={() => setScene(scene === null ? "" : null)}
              >
                Changes
              </Chip>
              <Chip icon={Eye} selected={asPlayers} onClick={() => setAsPlayers(!asPlayers)}>
                As the players see it
              </Chip>
            </>
          )}
          <div class="desk-map-icons">
            {table.can("tidy_map") && (
              <IconButton
                icon={Sparkles}
                label="Lay the map out afresh"
                onClick={() => table.send({ type: "tidy_map" })}
              />
            )}
            {table.can("write_note") && (
              <IconButton icon={NotebookPen} label="My notes" onClick={() => setOpen("note")} />
            )}
            <IconButton
              icon={Download}
              label="Print or export the map"
              onClick={() => setOpen("export")}
            />
          </div>
        </div>
      )}
      <div class={cx("desk-sheet", onBoard && "has-board")}>
        {map.theme && <p class="desk-theme-corner">{map.theme}</p>}
        {!onBoard && !closeUp && mayLink && (
          <p class="desk-tip">Drag from one face to another to link them.</p>
        )}
        <div class="desk-canvas" {...handlers}>
          {!people.length && (
            <Empty icon={Waypoints} title="Nobody is on the map yet" class="centred">
              It fills itself as characters and their people are written.
              {desk.gm && " Meanwhile, add your antagonist: only you will see them."}
            </Empty>
          )}
          {closeUp && <CloseUp map={map} person={person} isNoted={isNoted} onPick={show} />}
          {!closeUp && !onBoard && people.length > 0 && (
            <Upright map={map} {...marks} onLink={onLink} />
          )}
          {onBoard && people.length > 0 && (
            <Board map={map} {...marks} onLink={onLink} onMove={mayMove ? onMove : undefined} />
          )}
          {!phone && side && (
            <SidePanel
              person={person?.id}
              onClose={() => (scene === null ? pick(null) : setScene(null))}
            >
              {side}
            </SidePanel>
          )}
        </div>
        {!from && (
          <Legend
            veiled={!!desk.gm && !asPlayers}
            tip={onBoard && mayLink ? DRAG_TIP : undefined}
          />
        )}
      </div>
      {from && (
        <LinkBar key={from.id + to?.id} from={from} to={to} onClose={() => setLinking(null)} />
      )}
      {phone && side && <div class="card desk-below">{side}</div>}
      {open === "add" && <AddPerson beside={desk.gm ? person?.id : undefined} onClose={close} />}
      {open === "note" && <MyNotes onClose={close} />}
      {open === "export" && <Export asPlayers={asPlayers} onClose={close} />}
    </div>
  );
}

import { Button, Chip, cx, Empty, IconButton, Select, usePhone, useStored } from "@shell";
import { Download, Eye, History, NotebookPen, Sparkles, UserPlus, Waypoints } from "lucide-preact";
import { useState } from "preact/hooks";
import { useDesk } from "../../table";
import type { MapView, PersonView, ToldView } from "../../types.gen";
import { personOptions } from "../forms/options";
import { Board, type Lit } from "./board/Board";
import { CloseUp } from "./board/CloseUp";
import { Legend } from "./board/pieces";
import type { Held } from "./board/useGestures";
import { Export } from "./Export";
import { LinkDialog } from "./people/LinkDialog";
import { MyNotes } from "./people/Notes";
import { AddPerson } from "./people/PersonDialogs";
import { PersonPanel } from "./people/PersonPanel";
import { useDroppedPortrait } from "./people/portraits";
import { SceneChanges } from "./SceneChanges";
import { SidePanel } from "./SidePanel";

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
  const [whole, setWhole] = useState(false);
  const [asPlayers, setAsPlayers] = useState(false);
  // The scene whose changes are lit: "" for the latest, and null while that panel is closed.
  const [scene, setScene] = useState<string | null>(null);
  const [linking, setLinking] = useState<{ to?: string } | null>(null);
  const [open, setOpen] = useState<"add" | "note" | "export" | null>(null);

  const map = asPlayers && desk.gm ? desk.gm.players_map : desk.map;
  const { people } = map;
  const closeUp = phone && !whole && scene === null;
  const firstShown = people.find((each) => each.mine && each.character) ?? people[0];
  const person = people.find(({ id }) => id === picked) ?? (closeUp ? firstShown : undefined);
  const told = desk.gm?.told ?? [];
  const shownScene =
    scene === null ? undefined : (told.find((each) => each.scene === scene) ?? told[0]);
  let lit: Lit | undefined;
  if (shownScene) lit = litBy(shownScene);
  else if (person && !linking) lit = litAround(map, person.id);
  const isSeated = !table.spectator;
  const tv = table.spectator && !phone;
  const close = () => setOpen(null);

  const isNoted = ({ id, merged }: PersonView) =>
    !asPlayers && table.notes.some(({ subject }) => subject === id || merged?.includes(subject));
  const onPick = (id: string) => {
    if (linking && id !== person?.id) return setLinking({ to: id });
    setLinking(null);
    setScene(null);
    pick(id === person?.id && !closeUp ? null : id);
  };
  const onDrop = ({ id, x, y }: Held) =>
    table.send({ type: "move_person", person: id, x, y, for_players: asPlayers });
  const { dropped, handlers } = useDroppedPortrait(people, (id) => {
    setLinking(null);
    setScene(null);
    setAsPlayers(false);
    pick(id);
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
      (!linking || phone) && (
        <PersonPanel
          map={map}
          person={person}
          readOnly={asPlayers || !isSeated}
          dropped={dropped?.who === person.id ? dropped.file : undefined}
          onLink={phone ? undefined : () => setLinking({})}
          onClose={closeUp ? undefined : () => pick(null)}
        />
      )
    );

  return (
    <div class={cx("desk-map", phone && "is-phone", tv && "is-tv")}>
      {(isSeated || phone) && (
        <div class="row tight">
          {phone && people.length > 0 && (
            <>
              <Select
                class="grow"
                label="Look at"
                hideLabel
                options={personOptions(people)}
                value={person?.id}
                onChange={pick}
              />
              <Chip selected={whole} onClick={() => setWhole(!whole)}>
                Whole map
              </Chip>
              <span class="desk-break" />
            </>
          )}
          {table.can("add_person") && (
            <Button size="small" icon={UserPlus} onClick={() => setOpen("add")}>
              Add a person
            </Button>
          )}
          {desk.gm && (
            <>
              <Chip icon={Eye} selected={asPlayers} onClick={() => setAsPlayers(!asPlayers)}>
                As the players see it
              </Chip>
              <Chip
                icon={History}
                selected={scene !== null}
                onClick={() => setScene(scene === null ? "" : null)}
              >
                Changes
              </Chip>
            </>
          )}
          <span class="grow" />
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
      )}
      <div class={cx("desk-sheet", closeUp && "is-close")}>
        {map.theme && <p class="desk-theme-corner">{map.theme}</p>}
        <div class="desk-canvas" {...handlers}>
          {!people.length && (
            <Empty icon={Waypoints} title="Nobody is on the map yet" class="centred">
              It fills itself as characters and their people are written.
              {desk.gm && " Meanwhile, add your antagonist: only you will see them."}
            </Empty>
          )}
          {closeUp && person && (
            <CloseUp map={map} person={person} isNoted={isNoted} onPick={pick} />
          )}
          {!closeUp && people.length > 0 && (
            <Board
              map={map}
              selected={shownScene ? null : person?.id}
              lit={lit}
              isNoted={isNoted}
              onPick={isSeated || phone ? onPick : undefined}
              onDrop={table.can("move_person") ? onDrop : undefined}
            />
          )}
          {linking && person && (
            <p class="desk-prompt" role="status">
              Choose who to link {person.name} to.
              <Button size="small" onClick={() => setLinking(null)}>
                Cancel
              </Button>
            </p>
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
        <Legend veiled={!!desk.gm && !asPlayers} />
      </div>
      {phone && side && <div class="card desk-below">{side}</div>}
      {linking?.to && person && (
        <LinkDialog person={person} other={linking.to} onClose={() => setLinking(null)} />
      )}
      {open === "add" && <AddPerson beside={desk.gm ? person?.id : undefined} onClose={close} />}
      {open === "note" && <MyNotes onClose={close} />}
      {open === "export" && <Export asPlayers={asPlayers} onClose={close} />}
    </div>
  );
}

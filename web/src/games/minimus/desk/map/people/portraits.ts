/** Giving someone on the map a portrait. */

import { toast } from "@shell";
import { useState } from "preact/hooks";
import { useMinimus } from "../../../table";
import type { PersonView } from "../../../types.gen";

export function useMayPortray(): (person: PersonView) => boolean {
  const { table, findActor } = useMinimus();
  return (person) => !!(findActor(person.id) ?? person).editable && table.can("set_portrait");
}

/** A file that is dropped on a medallion is that person's, whoever's panel was open. */
export function useDroppedPortrait(people: PersonView[], onPick: (id: string) => void) {
  const mayPortray = useMayPortray();
  const [dropped, setDropped] = useState<{ who: string; file: File }>();
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const who = (event.target as Element).closest("[data-person]")?.getAttribute("data-person");
    const person = people.find(({ id }) => id === who);
    if (!person) return;
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    if (!mayPortray(person)) return toast(`${person.name}’s portrait is not yours to change.`);
    onPick(person.id);
    setDropped({ who: person.id, file });
  }
  return { dropped, handlers: { onDragOver: onDrag, onDrop: onDrag } };
}

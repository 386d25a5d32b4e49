import { Button, OfferButton } from "@shell";
import { UsersRound } from "lucide-preact";
import { Prompt } from "../../parts/pieces";
import { useGm } from "../../table";

/** Asks the GM whether two of one name are one person. `about` keeps to one of them. */
export function Namesakes({ about }: { about?: string }) {
  const { table, gm } = useGm();
  const doubts = gm.namesakes.filter(
    ({ person, other }) => !about || about === person || about === other,
  );
  return (
    <>
      {doubts.map(({ person, other, in_scene, question }) => (
        <Prompt key={person + other} icon={UsersRound} says={question}>
          {in_scene ? (
            [person, ""].map((who) => (
              <OfferButton
                key={who}
                size="small"
                offer={table.offer("identify_npc", { npc: other, person: who })}
              />
            ))
          ) : (
            <>
              <Button
                size="small"
                data-meaning={person + other}
                onClick={() => table.send({ type: "merge_people", person: other, into: person })}
              >
                The same person
              </Button>
              <OfferButton size="small" offer={table.offer("tell_apart", { person: other })} />
            </>
          )}
        </Prompt>
      ))}
    </>
  );
}

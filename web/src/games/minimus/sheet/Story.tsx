/** The parts of a sheet that tie a character to the story. */

import { IconButton, OfferButton } from "@shell";
import { Heart, HeartCrack, User, X } from "lucide-preact";
import { GoalBennies } from "../parts/pieces";
import { type Blank, bennies, type Character, form, NAME, pick, text, useMinimus } from "../table";
import type { Relationship } from "../types.gen";
import { Edit, Part } from "./Part";

export const TIES = { blood: "Blood", romance: "Romance", association: "Association" };
export const ATTITUDES = { likes: "Likes you", dislikes: "Dislikes you" };

const FEELINGS = { likes: Heart, dislikes: HeartCrack };

/** As in "blood, likes Asa". */
export const bond = ({ tie, attitude }: Relationship, whom: string) =>
  [tie, attitude && `${attitude} ${whom}`].filter(Boolean).join(", ");

type Props = { character: Character; editable: boolean };

export function personForm({ id, story }: Character, label: string, old?: Relationship) {
  const friends = story.relationships.filter(({ attitude }) => attitude === "likes").length;
  const attitude = friends < 2 ? "likes" : "dislikes";
  // A link that was erased on the map stays erased unless one is picked.
  const link = (field: string, name: string, choices: Record<string, string>, now: string | null) =>
    ({ ...pick(field, name, choices, now ?? undefined), optional: !now }) as Blank;
  return form(
    { type: "write_relationship", character: id, relationship: old?.id },
    label,
    text("name", "Name", { value: old?.name, max_length: NAME }),
    link("tie", "Tied to you by", TIES, old ? old.tie : "association"),
    link("attitude", "Attitude", ATTITUDES, old ? old.attitude : attitude),
    text("can_do", "What they can do that you cannot", { value: old?.can_do, optional: true }),
  );
}

export const goalForm = ({ id }: Character, label: string) =>
  form({ type: "write_goal", character: id }, label, text("text", "Goal"));

export function Relationships({ character, editable }: Props) {
  const { table } = useMinimus();
  const { id, name, story } = character;
  return (
    <Part title="Relationships" action={editable && personForm(character, "Add a person")}>
      {story.relationships.map((person) => {
        const Icon = person.attitude ? FEELINGS[person.attitude] : User;
        return (
          <div key={person.id} class={`mm-line mm-person is-${person.attitude}`}>
            <Icon aria-hidden="true" />
            <span class="grow">
              <b>{person.name}</b> <span class="muted small">{bond(person, name)}</span>
              <small class="mm-block">{person.can_do}</small>
            </span>
            {editable && <Edit offer={personForm(character, `Change ${person.name}`, person)} />}
            {editable && (
              <IconButton
                icon={X}
                size="small"
                label={`Strike ${person.name}`}
                onClick={() =>
                  table.send({
                    type: "remove_relationship",
                    character: id,
                    relationship: person.id,
                  })
                }
              />
            )}
          </div>
        );
      })}
    </Part>
  );
}

export function Goals({ character: who, editable }: Props) {
  const { table } = useMinimus();
  const { id: character, goals } = who;
  return (
    <Part title="Goals" action={editable && goals.length < 2 && goalForm(who, "Add a goal")}>
      {goals.map((goal) => (
        <div key={goal.id}>
          <div class="mm-goal">
            <span class="grow">{goal.text}</span>
            <GoalBennies goal={goal} />
          </div>
          {editable && (
            <div class="row tight">
              <OfferButton
                size="small"
                kind="quiet"
                offer={table.offer("complete_goal", { goal: goal.id })}
                seenBy="everyone"
              >
                Complete it, and gain {bennies(goal.payout)}
              </OfferButton>
              <OfferButton
                size="small"
                kind="quiet"
                offer={form(
                  { type: "write_goal", character, goal: goal.id },
                  "Rewrite it",
                  text("text", "New goal (its bennies turn general)", { value: goal.text }),
                )}
                seenBy="everyone"
              />
            </div>
          )}
        </div>
      ))}
    </Part>
  );
}

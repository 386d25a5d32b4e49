/** The parts of a sheet that tie a character to the story. */

import { IconButton, OfferButton } from "@shell";
import { Heart, HeartCrack, User, X } from "lucide-preact";
import { STARTING_FRIENDS } from "../constants.gen";
import { offerFor } from "../parts/offers";
import { GoalBennies } from "../parts/pieces";
import { bennies } from "../parts/words";
import { type Character, type MinimusTable, useMinimus } from "../table";
import type { GoalView, Relationship } from "../types.gen";
import { Edit, Part } from "./Part";

const ATTITUDE_ICONS = { likes: Heart, dislikes: HeartCrack };

/** As in "blood, likes Asa". */
export const describeBond = ({ tie, attitude }: Relationship, whom: string) =>
  [tie, attitude && `${attitude} ${whom}`].filter(Boolean).join(", ");

type Props = { character: Character };

/** The attitude that a new character's next person should have. */
export const nextAttitude = (friends: number) =>
  friends < STARTING_FRIENDS ? "likes" : "dislikes";

export function addPersonOffer(table: MinimusTable, { id, story }: Character, label: string) {
  const friends = story.relationships.filter(({ attitude }) => attitude === "likes").length;
  const blanks = {
    tie: { label: "Tied to you by", value: "association" },
    attitude: { value: nextAttitude(friends) },
  };
  return offerFor(table, { type: "write_relationship", character: id }, { label, blanks });
}

function changePersonOffer(table: MinimusTable, { id }: Character, old: Relationship) {
  // A link that was erased on the map stays erased unless one is picked.
  const blanks = {
    name: { value: old.name },
    tie: { label: "Tied to you by", value: old.tie, optional: !old.tie },
    attitude: { value: old.attitude, optional: !old.attitude },
    can_do: { value: old.can_do },
  };
  return offerFor(
    table,
    { type: "write_relationship", character: id, relationship: old.id },
    { label: `Change ${old.name}`, blanks },
  );
}

export const addGoalOffer = (table: MinimusTable, { id }: Character, label: string) =>
  offerFor(table, { type: "write_goal", character: id }, { label });

function rewriteGoalOffer(table: MinimusTable, { id }: Character, goal: GoalView) {
  const text = { label: "New goal (you keep its bennies, to spend on anything)", value: goal.text };
  return offerFor(
    table,
    { type: "write_goal", character: id, goal: goal.id },
    { label: "Rewrite it", blanks: { text } },
  );
}

export function Relationships({ character }: Props) {
  const { table } = useMinimus();
  const { id, name, story, editable } = character;
  return (
    <Part title="Relationships" action={addPersonOffer(table, character, "Add a person")}>
      {story.relationships.map((person) => {
        const Icon = person.attitude ? ATTITUDE_ICONS[person.attitude] : User;
        return (
          <div key={person.id} class={`mm-line mm-person is-${person.attitude}`}>
            <Icon aria-hidden="true" />
            <span class="grow">
              <b>{person.name}</b> <span class="muted small">{describeBond(person, name)}</span>
              <small class="mm-block">{person.can_do}</small>
            </span>
            <Edit offer={changePersonOffer(table, character, person)} />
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

export function Goals({ character }: Props) {
  const { table } = useMinimus();
  const { goals, editable } = character;
  return (
    <Part title="Goals" action={addGoalOffer(table, character, "Add a goal")}>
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
                offer={rewriteGoalOffer(table, character, goal)}
                seenBy="everyone"
              />
            </div>
          )}
        </div>
      ))}
    </Part>
  );
}

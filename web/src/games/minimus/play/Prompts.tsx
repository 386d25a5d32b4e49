/** Small things that want an answer: a called roll, a claim to a bennie, a vote. */

import { Button, OfferButton } from "@shell";
import { Dices, KeyRound, Sparkles, Star } from "lucide-preact";
import { Prompt } from "../parts/pieces";
import { describeCall } from "../parts/words";
import type { Intent } from "../rolls/plan";
import { useMinimus } from "../table";
import type { Claim, ProposalView } from "../types.gen";

function yetToAgree(votes: Pick<ProposalView, "players_missing" | "gm_agrees">): string {
  const missing = [];
  if (votes.players_missing) missing.push(`${votes.players_missing} of the players`);
  if (!votes.gm_agrees) missing.push("the GM");
  return missing.join(" and ");
}

export function Prompts({ roll }: { roll?: (intent: Intent) => void }) {
  const { table, view, gm, mine, characters, nameOf } = useMinimus();
  const call = view.calls.find(({ character }) => character === mine?.id);
  const describeClaim = ({ kind, by, character, reason }: Claim) =>
    ({
      nomination: `${table.seatName(by)} nominates ${nameOf(character)} for a bennie${reason ? `: “${reason}”` : "."}`,
      goal: `${nameOf(character)} acted on the goal “${reason}”.`,
      flaw: `${nameOf(character)}'s flaw, “${reason}”, is in this scene.`,
    })[kind];
  return (
    <>
      {call && mine && (
        <Prompt icon={Dices} pressing says={describeCall(call)}>
          <Button kind="primary" onClick={() => roll?.({ actor: mine.id, skill: call.skill })}>
            Make the roll
          </Button>
        </Prompt>
      )}
      {gm && view.calls.length > 0 && (
        <Prompt
          icon={Dices}
          says={`Yet to roll: ${view.calls.map((each) => nameOf(each.character)).join(", ")}.`}
        >
          <OfferButton offer={table.offer("drop_calls")} size="small" kind="quiet" />
        </Prompt>
      )}
      {characters.map(({ id, name, story }) => {
        const share = table.offer("share_secret", { character: id, which: "first" });
        const player = table.seatName(story.seat);
        return (
          share && (
            <Prompt
              key={id}
              icon={KeyRound}
              says={`${player} has taken over ${name}, and cannot read its secret until you show it.`}
            >
              <OfferButton offer={share} size="small">
                Show it to {player}
              </OfferButton>
            </Prompt>
          )
        );
      })}
      {view.claims.map((claim) => (
        <Prompt
          key={claim.id}
          icon={Star}
          pressing={gm && claim.kind !== "nomination"}
          says={describeClaim(claim)}
        >
          <OfferButton offer={table.offer("second", { claim: claim.id })} kind="primary" />
          <OfferButton offer={table.offer("dismiss", { claim: claim.id })} kind="quiet" />
        </Prompt>
      ))}
      {view.proposals.map(({ id, character, ability, ...votes }) => (
        <Prompt
          key={id}
          icon={Sparkles}
          says={`${nameOf(character)} would become ${ability} Still to agree: ${yetToAgree(votes)}.`}
        >
          <OfferButton
            offer={table.offer("judge_ability", { proposal: id, approve: true })}
            kind="primary"
          />
          <OfferButton
            offer={table.offer("judge_ability", { proposal: id, approve: false })}
            kind="quiet"
          />
        </Prompt>
      ))}
    </>
  );
}

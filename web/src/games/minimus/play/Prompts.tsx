/** Small things that want an answer: a fate, a called roll, a vote, an introduction. */

import { Button, OfferButton, OfferForm, Panel } from "@shell";
import { Dices, type LucideIcon, PenLine, Skull, Sparkles, Star, Zap } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMinimus } from "../table";
import type { Claim } from "../types.gen";
import { useAttention } from "./attention";
import type { Intent } from "./RollDialog";

export function Prompt(props: {
  icon: LucideIcon;
  says: ComponentChildren;
  children?: ComponentChildren;
  /** The table is waiting for this seat's answer. */
  pressing?: boolean;
}) {
  const ref = useAttention<HTMLDivElement>(props.pressing);
  return (
    <div ref={ref} class="mm-prompt">
      <props.icon aria-hidden="true" />
      <p>{props.says}</p>
      <div class="row tight">{props.children}</div>
    </div>
  );
}

export function Prompts({ roll }: { roll?: (intent: Intent) => void }) {
  const { table, view, gm, mine, characters, nameOf } = useMinimus();
  const call = view.calls.find(({ character }) => character === mine?.id);
  const atWill = mine && table.offer("make_at_will", { actor: mine.id });
  const fate = useAttention<HTMLDivElement>(table.offer("choose_fate")?.command.actor);
  const claimed = ({ kind, by, character, reason }: Claim) =>
    ({
      nomination: `${table.seatName(by)} nominates ${nameOf(character)} for a bennie${reason ? `: “${reason}”` : "."}`,
      goal: `${nameOf(character)} acted on the goal “${reason}”.`,
      flaw: `${nameOf(character)}'s flaw, “${reason}”, is in this scene.`,
    })[kind];
  return (
    <>
      {table.offersOf("choose_fate", { dies: true }).map((dies) => {
        const { actor } = dies.command;
        return (
          <Panel
            key={actor}
            title={`${nameOf(String(actor))} may be dead`}
            icon={Skull}
            rule="death"
            tone="bad"
          >
            <p>It is your choice. Whoever lives through this is out of the fight.</p>
            <div ref={fate} class="row">
              <OfferButton
                offer={table.offer("choose_fate", { actor, dies: false })}
                kind="primary"
              />
              <OfferButton offer={dies} kind="danger" fields={gm ? { words: "" } : undefined} />
            </div>
          </Panel>
        );
      })}
      {characters
        .filter(
          ({ id, story }) =>
            !story.has_heir && story.seat && table.can("honor_death", { character: id }),
        )
        .map(({ id, name }) => (
          <Prompt
            key={id}
            icon={Skull}
            says={`${name} is dead. A noble end is worth three bennies to the next character.`}
          >
            <OfferButton offer={table.offer("honor_death", { character: id })} size="small" />
          </Prompt>
        ))}
      {call && mine && (
        <Prompt
          icon={Dices}
          pressing
          says={`The GM calls for ${call.skill || "a roll"} against ${call.target}.`}
        >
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
      {view.claims.map((claim) => (
        <Prompt
          key={claim.id}
          icon={Star}
          pressing={gm && claim.kind !== "nomination"}
          says={claimed(claim)}
        >
          <OfferButton offer={table.offer("second", { claim: claim.id })} kind="primary" />
          <OfferButton offer={table.offer("dismiss", { claim: claim.id })} kind="quiet" />
        </Prompt>
      ))}
      {view.proposals.map(({ id, character, ability, players_missing, gm_agrees }) => (
        <Prompt
          key={id}
          icon={Sparkles}
          says={`${nameOf(character)} would become ${ability} Still to agree: ${[
            players_missing && `${players_missing} of the players`,
            !gm_agrees && "the GM",
          ]
            .filter(Boolean)
            .join(" and ")}.`}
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
      {atWill && !view.scene && (
        <Prompt
          icon={Zap}
          says="The session is starting. Three bennies make one ability free to use all evening."
        >
          <OfferButton offer={atWill} size="small" />
        </Prompt>
      )}
      {mine?.story.stage === "ready" &&
        view.in_plot &&
        view.session <= 1 &&
        !view.round &&
        !mine.story.introduction && (
          <details class="mm-fold card">
            <summary>
              <PenLine aria-hidden="true" /> Introduce {mine.name}, in trouble
            </summary>
            <OfferForm offer={table.offer("write_introduction")} submit="Share it" />
          </details>
        )}
    </>
  );
}

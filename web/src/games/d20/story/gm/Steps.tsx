import { Button, capital, cx, Markdown, type Offer, OfferButton } from "@shell";
import { BookOpen, Check, Dices, Dot, Feather, Gem, Signpost, Swords, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../art/Portrait";
import { Difficulty } from "../../gm/encounters/Difficulty";
import { choicesOf } from "../../parts/offers";
import { useD20 } from "../../table";
import type { BeatView, BranchView, EncounterView, ScriptView, StepView } from "../../types.gen";

const ICONS: Partial<Record<StepView["kind"], typeof Dot>> = {
  read: BookOpen,
  check: Dices,
  ask: Feather,
  choice: Signpost,
  fight: Swords,
  treasure: Gem,
};
const PLAY: Partial<Record<StepView["kind"], string>> = {
  read: "Show it now",
  check: "Call for it now",
  ask: "Ask it now",
  choice: "Put it to the vote",
  fight: "Fight now",
};
const VERDICTS = { done: "Done", success: "Succeeded", failure: "Failed" };

/** Only the scene in play is `live`, with buttons. Any other is there to be read. */
type Props = { script: ScriptView; encounter?: EncounterView; live?: boolean };

export function Steps({ script, ...rest }: Props) {
  // What has been read out is on the page beside it.
  const steps = script.steps.filter(({ kind, done }) => !(rest.live && done && kind === "read"));
  return (
    <ol class="d20-script-steps plain-list">
      {steps.map((step) => (
        <li key={step.index} class={cx(!step.holds && !step.done && "is-idle")}>
          {step.kind === "note" ? <Beat beat={step} /> : <Step step={step} {...rest} />}
        </li>
      ))}
    </ol>
  );
}

function When({ of }: { of: { when: string; holds: boolean } }) {
  if (!of.when) return null;
  return (
    <small class="d20-when">
      If {of.when} · {of.holds ? "applies" : "does not apply"}
    </small>
  );
}

function Beat({ beat }: { beat: BeatView | StepView }) {
  return (
    <div>
      <When of={beat} />
      {beat.kind === "read" && <Markdown text={beat.text} class="d20-aloud" />}
      {beat.kind === "note" && <Markdown text={beat.text} class="d20-note" />}
      {beat.kind !== "read" && beat.kind !== "note" && beat.text}
    </div>
  );
}

function Step({ step, encounter, live }: { step: StepView } & Omit<Props, "script">) {
  const { gm, fight } = useD20().view;
  const isNext = !!live && gm?.story.cue?.step === step.index;
  const [opened, open] = useState<boolean>();
  const isFight = step.kind === "fight";
  const isReady = isFight && !step.done && !fight;
  const isOpen = opened ?? (!live || isNext || isReady);
  const verdictIcon = step.done === "failure" ? X : Check;
  const Icon = live && step.done ? verdictIcon : (ICONS[step.kind] ?? Dot);
  const ways = step.branches.map(({ label }) => label).join(" / ");
  return (
    <div class={cx("d20-step", isNext && "is-next", isOpen && "is-open")}>
      <button type="button" aria-expanded={isOpen} onClick={() => open(!isOpen)}>
        <Icon aria-hidden="true" />
        <span class="grow">
          <When of={step} />
          {step.kind === "read" && (isOpen ? "Read aloud" : <i>{step.text}</i>)}
          {step.kind === "choice" && (isOpen ? step.text : ways)}
          {step.kind !== "read" && step.kind !== "choice" && capital(step.text)}
        </span>
        <small>{isNext ? "Next" : live && step.done && VERDICTS[step.done]}</small>
      </button>
      {isOpen && (
        <div class="stack tight">
          {step.kind === "read" && <Markdown text={step.text} class="d20-aloud" />}
          {step.answers.length > 0 && <small>Ready answers: {step.answers.join("; ")}</small>}
          {isFight && encounter && <Foes encounter={encounter} judged={isReady} />}
          {step.branches.map((branch, index) => (
            <Branch key={index} branch={branch}>
              {live && <Ruling step={step} index={index} />}
            </Branch>
          ))}
          {live && <Actions step={step} isNext={isNext} />}
        </div>
      )}
    </div>
  );
}

function Foes({ encounter, judged }: { encounter: EncounterView; judged: boolean }) {
  const kinds = new Map(encounter.monsters.map((each) => [each.name, each]));
  return (
    <>
      <span class="d20-gang">
        {[...kinds.values()].map((monster) => (
          <Portrait key={monster.id} of={monster} />
        ))}
      </span>
      {judged && <Difficulty encounter={encounter} />}
    </>
  );
}

function Branch({ branch, children }: { branch: BranchView; children: ComponentChildren }) {
  return (
    <div class="d20-branch">
      <div class="spread">
        <b class="grow">
          <When of={branch} />
          {branch.label}
        </b>
        {children}
      </div>
      {branch.results.map((beat, index) => (
        <Beat key={index} beat={beat} />
      ))}
    </div>
  );
}

const listsStep = (offer: Offer | undefined, step: StepView) =>
  choicesOf(offer, "step").some(({ value }) => value === String(step.index));

/** Takes one branch of a step, without dice or votes. Success and victory come first. */
function Ruling({ step, index }: { step: StepView; index: number }) {
  const table = useD20();
  const isChoice = step.kind === "choice";
  const settle = table.offer("settle_step");
  const offer = isChoice
    ? table.offer("take_choice", { step: step.index })
    : listsStep(settle, step) && settle;
  if (!offer) return null;
  return (
    <OfferButton
      offer={offer}
      fields={isChoice ? { option: index } : { step: step.index, success: !index }}
      kind="quiet"
      size="small"
    >
      {isChoice ? "Take it" : "Rule it so"}
      <span class="sr-only">: {step.branches[index].label}</span>
    </OfferButton>
  );
}

function Actions({ step, isNext }: { step: StepView; isNext: boolean }) {
  const table = useD20();
  const play = table.offer("play_step");
  const [choosing, choose] = useState(false);
  if (!listsStep(play, step)) return null;
  const playFor = (heroes: string[], label: string) => (
    <OfferButton
      key={heroes[0]}
      offer={play}
      fields={{ step: step.index, heroes }}
      size="small"
      onDone={() => choose(false)}
    >
      {label}
    </OfferButton>
  );
  const takesHero = step.kind === "check" || step.kind === "ask";
  return (
    <div class="row tight">
      {!isNext && playFor([], PLAY[step.kind] ?? "Do it now")}
      {takesHero && (
        <Button
          size="small"
          kind="quiet"
          aria-expanded={choosing}
          onClick={() => choose(!choosing)}
        >
          Choose who
        </Button>
      )}
      {isNext && <OfferButton offer={table.offer("skip_step")} size="small" kind="quiet" />}
      {choosing && choicesOf(play, "heroes").map(({ value, label }) => playFor([value], label))}
    </div>
  );
}

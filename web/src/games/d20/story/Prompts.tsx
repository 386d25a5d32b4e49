/** What a scene puts to the players: a question, or a choice of ways. */

import { Button, cx, listed, Notice, type Offer, OfferButton, TextField, useForm } from "@shell";
import { Check, Feather, PenLine, Signpost } from "lucide-preact";
import { useState } from "preact/hooks";
import { HeroEmblem } from "../art/Emblem";
import { AnswerQuestionCommandBounds } from "../constants.gen";
import { NameIdea } from "../gm/NameIdea";
import { type T, useD20 } from "../table";
import type { OptionView, QuestionView } from "../types.gen";

export function Prompts() {
  const { question, options } = useD20().view.story;
  return (
    <>
      {question && <Question key={question.id} question={question} />}
      {options.length > 0 && <Options options={options} />}
    </>
  );
}

function Question({ question }: { question: QuestionView }) {
  const table = useD20();
  const offer = table.offer("answer_question");
  const hero = table.view.heroes.find(({ id }) => id === question.hero);
  const isMine = !hero || (!!table.me && hero.seat === table.me);
  return (
    <section class="d20-prompt" aria-label="A question">
      <p class="eyebrow">
        <Feather aria-hidden="true" /> A question for{" "}
        {isMine && offer ? "you" : (hero?.name ?? "the GM")}
      </p>
      <h3>{question.text}</h3>
      {question.answers.map((text) =>
        offer ? (
          <OfferButton key={text} offer={offer} fields={{ text }} class="d20-option">
            {text}
          </OfferButton>
        ) : (
          <p key={text} class="d20-option">
            {text}
          </p>
        ),
      )}
      {offer && <OwnAnswer question={question} offer={offer} />}
    </section>
  );
}

function OwnAnswer({ question, offer }: { question: QuestionView; offer: Offer }) {
  const table = useD20();
  const form = useForm(`answer:${question.id}`, { text: "" });
  const { text } = form.value;
  const [typing, setTyping] = useState(!!text || !question.answers.length);
  const write = (text: string) => form.set({ text });
  function send(event: Event) {
    event.preventDefault();
    form.send({ ...offer.command, type: "answer_question", text });
  }
  return (
    <form class="stack tight" onSubmit={send}>
      {typing && (
        <div class="d20-beside">
          <TextField
            label="Your own answer"
            placeholder="A few words"
            value={text}
            onValue={write}
            {...AnswerQuestionCommandBounds.text}
          />
          <NameIdea kind={/^where/i.test(question.text) ? "place" : "person"} onName={write} />
        </div>
      )}
      {form.problem && <Notice tone="bad">{form.problem}</Notice>}
      <div class="row spread">
        {typing ? (
          <Button key="send" type="submit" kind="primary" disabled={!text.trim()}>
            Answer
          </Button>
        ) : (
          <Button kind="quiet" size="small" icon={PenLine} onClick={() => setTyping(true)}>
            Something else
          </Button>
        )}
        <OfferButton offer={table.offer("skip_question")} kind="quiet" size="small">
          Skip
        </OfferButton>
      </div>
    </form>
  );
}

/** A player's tap is a vote. The GM's takes the choice, which the script counts in its own way. */
function wayToChoose(table: T, { label }: OptionView, index: number) {
  const vote = table.offer("vote");
  if (vote) return { offer: vote, fields: { option: index } };
  const isIt = (branch: { label: string }) => branch.label === label;
  const steps = table.view.gm?.story.script?.steps ?? [];
  const having = steps.filter(({ kind, branches }) => kind === "choice" && branches.some(isIt));
  const step = having.find(({ done }) => !done) ?? having[0];
  const offer = step && table.offer("take_choice", { step: step.index });
  return offer && { offer, fields: { option: step.branches.findIndex(isIt) } };
}

function Options({ options }: { options: OptionView[] }) {
  const table = useD20();
  const { heroes, gm } = table.view;
  return (
    <section class="d20-prompt" aria-label="A choice">
      <h3>
        <Signpost aria-hidden="true" /> What do you do?
      </h3>
      {options.map((option, index) => {
        const way = wayToChoose(table, option, index);
        const voters = heroes.filter(({ id }) => option.heroes.includes(id));
        const content = (
          <>
            {option.mine && <Check aria-hidden="true" />}
            <span class="grow">
              {option.label}
              <small>{listed(voters.map(({ name }) => name))}</small>
            </span>
            {voters.map((hero) => (
              <HeroEmblem key={hero.id} hero={hero} />
            ))}
          </>
        );
        if (!way)
          return (
            <p key={index} class="d20-option">
              {content}
            </p>
          );
        return (
          <OfferButton key={index} {...way} class={cx("d20-option", option.mine && "is-mine")}>
            {content}
          </OfferButton>
        );
      })}
      {gm && <small class="muted">The players vote. Tap one to settle it yourself.</small>}
    </section>
  );
}

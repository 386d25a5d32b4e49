/** The scene's heading and details, and the clarifying questions. */

import { Avatar, Button, Chip, OfferButton, Panel, TextField, useDraft } from "@shell";
import { MessageCircleQuestion, Plus, Quote, Sparkles } from "lucide-preact";
import { LINE, useMinimus } from "../table";
import { useAttention } from "./attention";

export function Scene() {
  const { table, view, gm, nameOf } = useMinimus();
  const { scene, words } = view;
  const ref = useAttention<HTMLElement>(!view.round && !view.rolls.length && scene?.id);
  const when = view.in_session
    ? `Play session ${view.session}`
    : view.session > 0 && "Between sessions";
  const where = [view.in_plot && view.plot_title, when].filter(Boolean).join(" · ");
  const strike = (detail: string) =>
    gm ? () => table.send({ type: "remove_detail", detail }) : undefined;
  const idle = view.in_session ? "Between scenes" : view.desk.theme || "Before the story";
  return (
    <section ref={ref} class="mm-scene" aria-label="Scene">
      {where && <p class="eyebrow">{where}</p>}
      <h2>{scene?.title ?? idle}</h2>
      {scene?.setting && !view.round && <p class="mm-setting">{scene.setting}</p>}
      {!scene && !view.in_session && view.desk.choosing.premise && (
        <p class="mm-setting">{view.desk.choosing.premise}</p>
      )}
      {!scene && !gm && <p class="muted small">The GM will open the next scene.</p>}
      {(!!scene?.details.length || words.length > 0 || (scene && gm)) && (
        <div class="row tight">
          {scene?.details.map(({ id, text }) => (
            <Chip key={id} icon={Sparkles} tone="accent" onRemove={strike(id)}>
              {text}
            </Chip>
          ))}
          {words.map(({ id, text, speaker }) => (
            <Chip
              key={id}
              icon={Quote}
              tone="warn"
              title={`${nameOf(speaker)}'s words: +1 for the first other player to use them`}
              onRemove={strike(id)}
            >
              {text}
            </Chip>
          ))}
          <OfferButton offer={table.offer("add_detail")} kind="quiet" size="small" icon={Plus} />
        </div>
      )}
    </section>
  );
}

export function Questions() {
  const { table, view, gm, nameOf } = useMinimus();
  const { scene } = view;
  const [words, setWords, clear] = useDraft(`question:${scene?.id}`);
  const wanted = gm ? typeof scene?.question === "string" : table.can("ask");
  const ref = useAttention<HTMLFormElement>(wanted && scene?.askers[0]);
  if (!scene?.askers.length) return null;
  const [asker, ...next] = scene.askers;
  const name = nameOf(asker);
  const asking = table.can("ask");
  const submit = async (event: Event, yes = true) => {
    event.preventDefault();
    const sent = gm
      ? table.send({ type: "answer", yes, detail: words })
      : table.send({ type: "ask", text: words });
    if (await sent) clear();
  };
  const news = scene.question
    ? `${name} asks: “${scene.question}”`
    : scene.question === ""
      ? `${name} asks aloud.`
      : asking
        ? "Your turn. Ask about something that your character could sense or know. A yes becomes a detail worth +1."
        : `It is ${name}'s turn to ask.`;
  return (
    <Panel
      title="Clarifying questions"
      icon={MessageCircleQuestion}
      rule="questions"
      tone={asking || gm ? "accent" : undefined}
    >
      <p class="mm-line">
        <Avatar name={name} id={asker} />
        <span class="grow">{news}</span>
      </p>
      {(asking || gm) && (
        <form ref={ref} class="stack tight" onSubmit={submit}>
          <TextField
            label={gm ? "Word the detail" : "Your question"}
            hideLabel
            placeholder={gm ? "Word the detail (optional)" : "Is there…? (or just ask aloud)"}
            maxLength={LINE}
            value={words}
            onValue={setWords}
          />
          <div class="row tight">
            <Button type="submit" kind="primary">
              {gm ? "Yes" : "Ask"}
            </Button>
            {gm && <Button onClick={(event) => submit(event, false)}>No</Button>}
            <OfferButton offer={table.offer("pass_question")} kind="quiet" />
            <OfferButton offer={table.offer("end_questions")} kind="quiet" />
          </div>
        </form>
      )}
      {next.length > 0 && <p class="muted small">Then: {next.map(nameOf).join(", ")}</p>}
    </Panel>
  );
}

import { Button, OfferButton, Panel, SeenBy, TextField, useForm } from "@shell";
import { MessageCircleQuestion } from "lucide-preact";
import { AnswerCommandBounds, AskCommandBounds } from "../constants.gen";
import { useAttention } from "../parts/attention";
import { Face } from "../parts/pieces";
import { useMinimus } from "../table";

export function Questions() {
  const { table, view, gm, nameOf } = useMinimus();
  const { scene } = view;
  const words = useForm(`question:${gm ? scene?.turn : scene?.id}`, "");
  const isMyMove = gm ? typeof scene?.question === "string" : table.can("ask");
  const ref = useAttention<HTMLFormElement>(isMyMove && scene?.askers[0]);
  if (!scene?.askers.length) return null;
  const [asker, ...next] = scene.askers;
  const name = nameOf(asker);
  const asking = table.can("ask");
  const submit = (event: Event, yes = true) => {
    event.preventDefault();
    if (gm) words.send({ type: "answer", yes, detail: words.value });
    else words.send({ type: "ask", text: words.value });
  };
  // What the GM types comes before any name that is offered.
  const names = gm && !words.value.trim() ? scene.detail_names : [];
  const status = () => {
    if (scene.question) return `${name} asks: “${scene.question}”`;
    if (scene.question === "") return `${name} asks aloud.`;
    if (asking)
      return "Your turn. Ask a yes-or-no question about the scene, such as “Is there a back door?” A yes gives +1 to any roll that uses it.";
    return `It is ${name}'s turn to ask.${gm ? " Answer once they have." : ""}`;
  };
  return (
    <Panel
      title="Clarifying questions"
      icon={MessageCircleQuestion}
      rule="questions"
      tone={asking || gm ? "accent" : undefined}
    >
      <p class="mm-line">
        <Face id={asker} />
        <span class="grow">{status()}</span>
      </p>
      {(asking || gm) && (
        <form
          data-meaning={`${scene.turn}:${scene.question}`}
          ref={ref}
          class="stack tight"
          onSubmit={submit}
        >
          {names.length > 0 && (
            <div class="row tight">
              {names.map((detail, index) => (
                <Button
                  key={detail}
                  kind={index ? "plain" : "primary"}
                  onClick={() => words.send({ type: "answer", yes: true, detail })}
                >
                  Yes: {detail}
                </Button>
              ))}
            </div>
          )}
          <TextField
            label={gm ? "Word the detail" : "Your question"}
            hideLabel
            placeholder={
              gm ? "A yes is a detail, worth +1. Word it?" : "Is there…? (or just ask aloud)"
            }
            {...(gm ? AnswerCommandBounds.detail : AskCommandBounds.text)}
            value={words.value}
            onValue={words.set}
            error={words.problem}
          />
          <div class="row tight">
            <Button
              type="submit"
              kind={(asking || isMyMove) && !names.length ? "primary" : "plain"}
            >
              {gm ? "Yes" : "Ask"}
              {names.length > 0 && ", in full"}
            </Button>
            {gm && <Button onClick={(event) => submit(event, false)}>No</Button>}
            <OfferButton offer={table.offer("pass_question")} kind="quiet" size="small" />
            <OfferButton offer={table.offer("end_questions")} kind="quiet" size="small">
              Skip all
            </OfferButton>
          </div>
          {words.value.trim() && <SeenBy who="everyone" />}
        </form>
      )}
      {next.length > 0 && <p class="muted small">Then: {next.map(nameOf).join(", ")}</p>}
    </Panel>
  );
}

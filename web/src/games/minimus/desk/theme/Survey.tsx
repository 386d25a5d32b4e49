import { Button, listed, Panel, TextField, Unsaved, useStored } from "@shell";
import { Clapperboard } from "lucide-preact";
import { FilmBounds, NameFilmsCommandBounds } from "../../constants.gen";
import { useDesk } from "../../table";
import type { Film } from "../../types.gen";
import { Audience, Form } from "../forms/fields";

export function Survey() {
  const { table, desk } = useDesk();
  const { survey, step } = desk.choosing;
  const yetToAnswer = table.seats.filter(
    ({ id, host }) => !host && !survey.some(({ seat }) => seat === id),
  );
  return (
    <Panel title="Two films you liked" icon={Clapperboard} rule="theme">
      {table.can("name_films") && <Answer />}
      <ul class="plain-list grid desk-tickets">
        {survey.flatMap(({ seat, name, films }) =>
          films.map(({ title, why }, index) => (
            <li key={seat + index} class="desk-ticket">
              <span class="eyebrow">{name}</span>
              <b class="display">{title}</b>
              <span>{why}</span>
            </li>
          )),
        )}
      </ul>
      {step === "survey" && (
        <p class="muted">
          {yetToAnswer.length
            ? `Still to answer: ${listed(yetToAnswer.map(({ name }) => name))}.`
            : "Look for what the films share, and mix them."}
        </p>
      )}
    </Panel>
  );
}

function Answer() {
  const { table, desk } = useDesk();
  const given = desk.choosing.survey.find(({ seat }) => seat === table.me)?.films;
  const [draft, setDraft] = useStored<Film[] | undefined>("desk:films", undefined);
  const films = Array.from(
    { length: NameFilmsCommandBounds.films.maxItems },
    (_, index) => (draft ?? given)?.[index] ?? { title: "", why: "" },
  );
  const named = films.filter(({ title }) => title.trim());
  const submit = async () => {
    if (await table.send({ type: "name_films", films: named })) setDraft(undefined);
  };
  if (given && !draft) {
    return (
      <Button size="small" onClick={() => setDraft(given)}>
        Change my films
      </Button>
    );
  }
  return (
    <Form submit={submit}>
      <div class="grid">
        {films.map((film, index) => (
          <div key={index} class="stack tight">
            <TextField
              label={index ? "Second film" : "First film"}
              {...FilmBounds.title}
              value={film.title}
              onValue={(title) => setDraft(films.with(index, { ...film, title }))}
            />
            <TextField
              label={`Why you liked the ${index ? "second" : "first"}`}
              hideLabel
              placeholder="Why did you like it?"
              {...FilmBounds.why}
              value={film.why ?? ""}
              onValue={(why) => setDraft(films.with(index, { ...film, why }))}
            />
          </div>
        ))}
      </div>
      <div class="row">
        <Audience />
        {draft && <Unsaved />}
        <Button kind="primary" type="submit" disabled={!named.length && !given}>
          Share my films
        </Button>
      </div>
    </Form>
  );
}

/** One step of making a character, for whoever holds the sheet. */

import {
  Button,
  Chip,
  OfferButton,
  OfferForm,
  Panel,
  SeenBy,
  Stepper,
  TextField,
  Tokens,
  toggled,
  useDraft,
  useStored,
} from "@shell";
import { ArrowLeft } from "lucide-preact";
import {
  ListSkillsCommandBounds,
  STARTING_RANK,
  STARTING_RANKS,
  STARTING_SKILLS,
  WriteEventsCommandBounds,
} from "../constants.gen";
import { useAttention } from "../parts/attention";
import { type Character, useMinimus } from "../table";
import { Past } from "./Past";
import { STEP_NAMES } from "./stages";
import { Ties } from "./Ties";

const PROMPTS: Record<string, string> = {
  childhood: "Born high or low, and where? Which of your family are left?",
  adolescence: "Did school, a master or the road teach you? Whom did you cross?",
  adulthood: "What is your trade, and have you soldiered? What line will you not cross?",
  theme_one: "What pulled you into this story?",
  theme_two: "Who else was there? You may share an event with another player.",
};

type LifeEvent = keyof typeof WriteEventsCommandBounds;
type Props = { character: Character };

export default function Step({ character }: Props) {
  const { stage } = character.story;
  const ref = useAttention<HTMLDivElement>(stage);
  if (stage === "ready") return null;
  const Body = {
    events: Events,
    skills: Skills,
    abilities: Abilities,
    choice: Choice,
    ranks: Ranks,
    ties: Ties,
  }[stage];
  return (
    <div ref={ref}>
      <Panel
        title={`${character.name}: ${STEP_NAMES[stage].toLowerCase()}`}
        rule="creation"
        tone="accent"
      >
        <Body character={character} />
      </Panel>
    </div>
  );
}

function Events({ character }: Props) {
  const { table, view } = useMinimus();
  const [events, setEvents] = useStored<Record<string, string>>(`events:${character.id}`, {});
  const offer = table.offer("write_events", { character: character.id });
  const blanks = offer?.blanks ?? [];
  const complete = blanks.every(({ field }) => events[field]?.trim());
  return (
    <>
      <p class="muted">
        Each one changed you: “After the flood took our mill, I joined the river guard.”
        {view.desk.theme && ` The theme: ${view.desk.theme}`}
      </p>
      {blanks.map(({ field, label }) => (
        <TextField
          key={field}
          label={label}
          hint={PROMPTS[field]}
          multiline
          rows={2}
          {...WriteEventsCommandBounds[field as LifeEvent]}
          value={events[field] ?? ""}
          onValue={(text) => setEvents((old) => ({ ...old, [field]: text }))}
        />
      ))}
      <Button
        kind="primary"
        icon={ArrowLeft}
        disabled={!complete}
        onClick={() => offer && table.take(offer, events)}
      >
        Pass the sheet left
      </Button>
      <SeenBy who="everyone" />
    </>
  );
}

function Skills({ character }: Props) {
  const { table, view } = useMinimus();
  const [skills, setSkills] = useStored<string[]>(`skills:${character.id}`, []);
  const [own, setOwn, clear] = useDraft(`own-skill:${character.id}`);
  const full = skills.length >= STARTING_SKILLS;
  // A skill that was typed counts, whether or not Add was pressed.
  const filledIn = own.trim() ? [...new Set([...skills, own.trim()])] : skills;
  const invent = (event: Event) => {
    event.preventDefault();
    if (full) return;
    setSkills(filledIn);
    clear();
  };
  return (
    <>
      <Past character={character} />
      <p class="muted">
        What would such a life teach? Keep them broad, and fun to play. Defense is what keeps one
        alive in a fight.
      </p>
      <div class="row tight">
        {[...new Set([...view.lists.skills, ...skills])].map((name) => (
          <Chip
            key={name}
            selected={skills.includes(name)}
            disabled={full && !skills.includes(name)}
            onClick={() => setSkills(toggled(skills, name))}
          >
            {name}
          </Chip>
        ))}
      </div>
      <form class="mm-inline" onSubmit={invent}>
        <TextField
          label="Or invent one"
          placeholder="A profession, a lore, a vehicle"
          {...ListSkillsCommandBounds.skills.each}
          value={own}
          onValue={setOwn}
        />
        <Button type="submit" disabled={full}>
          Add
        </Button>
      </form>
      <Button
        kind="primary"
        icon={ArrowLeft}
        disabled={filledIn.length !== STARTING_SKILLS}
        onClick={() =>
          table.send({ type: "list_skills", character: character.id, skills: filledIn })
        }
      >
        {filledIn.length === STARTING_SKILLS
          ? "Pass the sheet on"
          : `${filledIn.length} of ${STARTING_SKILLS} chosen`}
      </Button>
    </>
  );
}

function Abilities({ character }: Props) {
  const { table } = useMinimus();
  return (
    <>
      <Past character={character} />
      <p class="muted">
        Something they shine at, with an exclamation mark: Nimble! Silver-tongued! Storm Magic!
        Healing!
      </p>
      <OfferForm offer={table.offer("give_abilities", { character: character.id })} />
    </>
  );
}

function Choice({ character: { id, abilities, skills, story } }: Props) {
  const { table } = useMinimus();
  return (
    <>
      <p>The sheet is back, with {skills.map(({ name }) => name).join(", ")}, and:</p>
      <p class="mm-big display">{abilities.map(({ name }) => name).join(" ")}</p>
      <p class="muted">
        {story.flaw ? `The flaw is “${story.flaw}”. It` : "A flaw comes from the GM, and"} earns a
        bennie in each scene that it troubles.
      </p>
      <OfferButton offer={table.offer("take_flaw", { character: id })} kind="primary" />
      {abilities.map(({ name }) => (
        <OfferButton
          key={name}
          offer={table.offer("give_up_ability", { character: id })}
          fields={{ ability: name }}
        >
          No flaw: give up {name}
        </OfferButton>
      ))}
    </>
  );
}

function Ranks({ character: { id, skills } }: Props) {
  const { table } = useMinimus();
  const [placed, setPlaced] = useStored<Record<string, number>>(`ranks:${id}`, {});
  const rankOf = (name: string) => (Object.hasOwn(placed, name) ? placed[name] : STARTING_RANK.min);
  const ranks = Object.fromEntries(skills.map(({ name }) => [name, rankOf(name)]));
  const left = Object.values(ranks).reduce((rest, rank) => rest - rank, STARTING_RANKS);
  return (
    <>
      <p class="mm-line">
        <span class="grow muted">Each skill gets from one to four. Left to place:</span>
        <Tokens count={Math.max(left, 0)} label="ranks left" tone="silver" size="small" />
      </p>
      <div class="mm-ranks">
        {skills.map(({ name }) => (
          <Stepper
            key={name}
            label={name}
            min={STARTING_RANK.min}
            max={Math.min(STARTING_RANK.max, ranks[name] + Math.max(left, 0))}
            value={ranks[name]}
            onChange={(rank) => setPlaced({ ...ranks, [name]: rank })}
          />
        ))}
      </div>
      <Button
        kind="primary"
        disabled={left !== 0}
        onClick={() => table.send({ type: "place_ranks", character: id, ranks })}
      >
        {left ? `${left} left to place` : "Place the ranks"}
      </Button>
    </>
  );
}

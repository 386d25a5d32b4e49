import { Button, cx, OfferButton, useStored } from "@shell";
import { BookOpen, Swords } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Workbench } from "../gm/Workbench";
import { useD20 } from "../table";
import { Arena } from "./Arena";
import { useAiming } from "./aiming";
import { Dock } from "./Dock";
import { Party } from "./Party";
import { usePlan } from "./plan";
import { Latest, RoundStrip } from "./RoundStrip";

export function Play() {
  const table = useD20();
  const { heroes, gm, fight, monsters } = table.view;
  const [picked, pick] = useStored("actor", "");
  const able = heroes.filter((hero) => hero.plays && hero.sheet && hero.hp && !hero.away);
  // The GM may act for anyone, but is led only to the heroes whom nobody else plays.
  const own = able.filter((hero) => !gm || !hero.seat || hero.seat === table.me);
  const chosen = able.find((hero) => hero.id === picked);
  const actor = chosen ?? own.find((hero) => hero.to_act) ?? (gm ? undefined : own[0]);
  const aiming = useAiming(actor);
  const plan = usePlan();
  const scene = !!(fight || monsters.length || gm?.stage.monsters.length);
  const root = useRef<HTMLDivElement>(null);
  // Each step of a round starts with the monsters in view.
  useEffect(() => {
    if (!document.activeElement?.matches("input, textarea"))
      root.current?.closest("main")?.scrollTo(0, 0);
  }, [fight?.step]);

  return (
    <div ref={root} class={cx("d20-play", table.spectator && "is-tv")}>
      <RoundStrip />
      <div class="d20-board">
        <div class="d20-scene stack">
          <section class="d20-felt" aria-label="The scene">
            {scene ? <Arena aiming={aiming} plan={plan} /> : <Quiet />}
            <Latest />
          </section>
          {gm && <Workbench encounter={gm.stage} />}
        </div>
        <Party actor={actor} onPick={(id) => pick(id === picked ? "" : id)} />
      </div>
      {!table.spectator && <Dock actor={actor} aiming={aiming} plan={plan} done={() => pick("")} />}
    </div>
  );
}

function Quiet() {
  const table = useD20();
  const { gm, heroes, notes } = table.view;
  const [, setTab] = useStored("tab", "play");
  const note = notes.at(0);
  if (!gm)
    return (
      <div class="d20-quiet">
        <h2>{note?.title ?? "No monsters in sight"}</h2>
        <p class="d20-prose">{note?.text ?? "Talk, explore, and roll a check when the GM asks."}</p>
      </div>
    );
  const waiting = gm.encounters.filter((each) => !each.played && each.monsters.length);
  function readNotes() {
    setTab("world");
    // On a phone, the form for a new note would fill the screen.
    requestAnimationFrame(() => document.querySelector(".d20-note")?.scrollIntoView());
  }
  const party = heroes.some((hero) => hero.sheet);
  return (
    <div class="d20-quiet">
      <h2>{party ? "No monsters in sight" : "Gather a party"}</h2>
      <p>
        {party
          ? `Invent some below${waiting.length ? ", or start an encounter that is ready" : ""}.`
          : "Invite your players to roll their heroes, or make some yourself."}
      </p>
      <div class="row">
        {notes.some((each) => each.secret) && (
          <Button kind="primary" icon={BookOpen} onClick={readNotes}>
            Read your story notes
          </Button>
        )}
        {!party && <Button onClick={() => table.open("invite")}>Invite players</Button>}
        {party &&
          waiting.map(({ id, name }) => (
            <OfferButton
              key={id}
              offer={table.offer("start_fight")}
              fields={{ encounter: id }}
              icon={Swords}
            >
              {name}
            </OfferButton>
          ))}
      </div>
    </div>
  );
}

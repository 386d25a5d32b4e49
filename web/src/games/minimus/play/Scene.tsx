/** The title card: the scene with its details or, between scenes, where the story stands. */

import { Chip, cx, listed, Markdown, OfferButton, usePhone } from "@shell";
import { ImagePlus, Plus, Quote, Sparkles } from "lucide-preact";
import { useAttention } from "../parts/attention";
import { Enlargeable } from "../parts/pictures";
import { useMinimus } from "../table";
import type { View } from "../types.gen";

export function heading({ scene, desk, plot_title, in_plot, in_session, session }: View) {
  const when = `Play session ${session}`;
  if (scene) return { when, title: scene.title, prose: scene.setting };
  if (in_session) return { when, title: "Between scenes", prose: desk.outcome };
  if (session && in_plot) return { when, title: "To be continued", prose: desk.outcome };
  if (session) return { when: plot_title, title: "The end", prose: desk.outcome };
  return {
    when: plot_title,
    title: desk.theme || "Before the story",
    prose: desk.choosing.premise,
  };
}

export function Scene() {
  const phone = usePhone();
  const { table, view, gm, party, nameOf } = useMinimus();
  const { scene, words } = view;
  const ref = useAttention<HTMLElement>(
    !view.round && !view.rolls.length && !view.uses.length && (scene?.id ?? view.desk.outcome),
  );
  const strike = (detail: string) =>
    gm ? () => table.send({ type: "remove_detail", detail }) : undefined;
  const { when, title, prose } = heading(view);
  // Once play is under way, a phone needs the room for skills.
  const underWay = scene
    ? !scene.askers.length && (view.rolls.length || scene.details.length)
    : view.mine && !view.session;
  const folded = view.round || (phone && underWay);
  const away = party.filter(({ id }) => scene?.away.includes(id)).map(({ name }) => name);
  const titles = (
    <>
      {when && <span class="eyebrow">{when}</span>}
      <h2>{title}</h2>
    </>
  );
  return (
    <section ref={ref} class={cx("mm-scene", view.round && "is-plain")} aria-label="Scene">
      {prose || scene?.picture ? (
        <details key={scene?.id} open={!folded}>
          <summary>{titles}</summary>
          <Enlargeable class="mm-backdrop" picture={scene?.picture} title={title} size="large" />
          <Markdown class="mm-setting" text={prose} />
        </details>
      ) : (
        <div>{titles}</div>
      )}
      {!gm && away.length > 0 && away.length < party.length && (
        <p class="small">Not in this scene: {listed(away)}.</p>
      )}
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
          <OfferButton
            offer={table.offer("add_detail")}
            kind="quiet"
            size="small"
            icon={Plus}
            seenBy="everyone"
          />
          <OfferButton
            offer={table.offer("set_scene_picture")}
            kind="quiet"
            size="small"
            icon={ImagePlus}
            seenBy="everyone"
          >
            Picture
          </OfferButton>
        </div>
      )}
    </section>
  );
}

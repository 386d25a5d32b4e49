/** What a game draws on the TV. Each part has a place of its own, so none covers another. */

import type { ComponentChildren } from "preact";
import { cx } from "../../lib/words";
import { Avatar } from "../../parts/pieces/tokens";
import { Markdown } from "../../parts/text/Markdown";
import { useTable } from "../../session/context";
import { News } from "./News";
import { usePageTurner } from "./usePageTurner";
import "./tv.css";

export type TvScene = {
  title: string;
  /** A few words above the title, such as "Round 2". */
  eyebrow?: string;
  /** Markdown. It shows only where there is no map or field. */
  text?: string;
  /** A picture, or the game's own drawing. */
  art?: ComponentChildren;
};
export type TvActor = { name: string; doing?: string; face?: ComponentChildren };

type Props = {
  /** Without one, the table's title stands in. */
  scene?: TvScene;
  actor?: TvActor;
  /** The game's own way to show a roll. Without one, the log's latest roll is shown. */
  roll?: ComponentChildren;
  /** Anything else that belongs beside the map: a question, a bid, a score. */
  aside?: ComponentChildren;
  /** One row along the foot. */
  cast?: ComponentChildren;
  /** The map or field. Without one, the scene's picture has the middle. */
  children?: ComponentChildren;
  class?: string;
};

function Actor({ name, doing, face }: TvActor) {
  return (
    <div class="tv-actor">
      {face || <Avatar name={name} />}
      <p>
        <b class="display">{name}</b> {doing}
      </p>
    </div>
  );
}

export function TvStage({ scene, actor, roll, aside, cast, children, class: name }: Props) {
  const table = useTable();
  const words = usePageTurner<HTMLDivElement>(scene?.text);
  const art = <div class="tv-art">{scene?.art}</div>;
  const title = (
    <header class="tv-title">
      {scene?.eyebrow && <p class="eyebrow">{scene.eyebrow}</p>}
      <h2>{scene?.title || table.title}</h2>
    </header>
  );
  return (
    <div class={cx("tv-stage", name)}>
      {children ? (
        <div class="tv-board">{children}</div>
      ) : (
        <div class="tv-scene">
          {art}
          <div ref={words} class="tv-words">
            {title}
            <Markdown text={scene?.text ?? ""} />
          </div>
        </div>
      )}
      <div class="tv-wing">
        {!!children && (
          <div class="tv-playbill">
            {art}
            {title}
          </div>
        )}
        {actor && <Actor key={actor.name} {...actor} />}
        <div class="tv-aside">{aside}</div>
        <News roll={roll} sceneText={children ? undefined : scene?.text} />
      </div>
      <div class="tv-cast">{cast}</div>
    </div>
  );
}

import { Markdown } from "@shell";
import { useLayoutEffect } from "preact/hooks";
import { Latest } from "../play/scene/Latest";
import { useD20 } from "../table";
import { Banner } from "./backdrops/Banner";
import { Closing, Cover } from "./Occasions";
import { Passage, PendingChecks } from "./Passages";
import { Prompts } from "./Prompts";
import { hasBegun } from "./telling";
import type { Reading } from "./useReading";

/** The scene between fights, as a page that grows. Everyone sees the same one. */
export function Tale({ reading }: { reading: Reading }) {
  const { view } = useD20();
  const { scene, story } = view;
  useLayoutEffect(reading.follow, [reading.mark]);
  if (!hasBegun(view)) return <Cover />;
  return (
    <article class="d20-tale" aria-label="The scene" ref={reading.page}>
      <Banner of={scene} />
      <div class="d20-page">
        {story.recap && (
          <section class="d20-recap" aria-label="The evening begins">
            <p class="eyebrow">{story.evening}</p>
            <Markdown text={story.recap} />
          </section>
        )}
        {scene.title && <h2>{scene.title}</h2>}
        <Markdown text={scene.text} class="d20-opening" />
        <div class="d20-passages">
          {story.told.map((told, index) => (
            <Passage key={index} told={told} />
          ))}
          <PendingChecks />
          <Prompts />
          <Closing />
        </div>
        <Latest />
      </div>
    </article>
  );
}

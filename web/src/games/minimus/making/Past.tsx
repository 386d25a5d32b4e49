import type { Character } from "../table";

/** The life events and skills that the next thing on a sheet grows from. */
export function Past({ character: { story, skills } }: { character: Character }) {
  return (
    <div class="mm-past">
      {story.role && <p class="eyebrow">{story.role}</p>}
      <ol>
        {story.events.map((event, index) => (
          <li key={index}>{event}</li>
        ))}
      </ol>
      {skills.length > 0 && (
        <p>
          <b>Skills:</b> {skills.map(({ name }) => name).join(", ")}
        </p>
      )}
    </div>
  );
}

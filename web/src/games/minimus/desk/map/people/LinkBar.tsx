import { Button, cx, IconButton } from "@shell";
import { EyeOff, Users, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useDesk } from "../../../table";
import type { Link, PersonView } from "../../../types.gen";
import { useCloseAfter } from "../../forms/edits";
import { LINK_NAMES, Swatch } from "../board/pieces";
import { LinkDialog } from "./LinkDialog";
import { linksBetween, quickLinks } from "./linkRows";

type Props = { from: PersonView; to?: PersonView; onClose: () => void };

/** Takes the key's place under the map while a link is made, so that it covers nobody. */
export function LinkBar({ from, to, onClose }: Props) {
  const { table, desk } = useDesk();
  const [inFull, setInFull] = useState(false);
  const closeAfter = useCloseAfter(onClose);
  const allowed = to && (from.linkable || to.linkable);
  const draw = (link: Link) =>
    closeAfter(table.send({ type: "change_map", changes: [{ do: "draw", link }] }));

  // The GM has a row for each layer, so the tap that picks a kind also says who will see it.
  function layer(other: PersonView, secret: boolean) {
    const links = linksBetween(desk.map, from, other);
    const open = from.hidden || other.hidden ? "Everyone, once revealed" : "Everyone sees it";
    const audience = secret ? "Only you see it" : open;
    const Icon = secret ? EyeOff : Users;
    return (
      <fieldset class={cx("desk-kinds", secret && "is-veiled")} aria-label={audience}>
        <small>
          <Icon aria-hidden="true" /> {audience}
        </small>
        {quickLinks(from, other, links, secret).map(({ link, drawn, locked }) => (
          <Button
            key={link.kind}
            size="small"
            aria-pressed={drawn}
            disabled={locked}
            title={locked ? `How ${from.name} feels is for their own player to say.` : undefined}
            onClick={() => draw(link)}
          >
            <Swatch kind={link.kind} veiled={secret} />
            {LINK_NAMES[link.kind]}
          </Button>
        ))}
      </fieldset>
    );
  }

  function heading() {
    if (!to) return `Choose who to link ${from.name} to.`;
    if (!allowed) return `Neither ${from.name} nor ${to.name} is one of your people.`;
    return `${from.name} → ${to.name}`;
  }

  return (
    <section class="desk-link-bar" aria-label="New link">
      <header>
        <b class="grow" role="status">
          {heading()}
        </b>
        {allowed && (
          <Button size="small" kind="quiet" onClick={() => setInFull(true)}>
            More…
          </Button>
        )}
        <IconButton icon={X} size="small" label="Cancel" onClick={onClose} />
      </header>
      {allowed && (
        <div>
          {desk.gm && layer(to, true)}
          {layer(to, false)}
        </div>
      )}
      {inFull && to && <LinkDialog person={from} other={to.id} onClose={onClose} />}
    </section>
  );
}

import { Chip, IconButton, OfferButton } from "@shell";
import { Plus, Sparkles, X } from "lucide-preact";
import { useContext } from "preact/hooks";
import { MAX_ITEM_DETAILS } from "../constants.gen";
import { offerFor } from "../parts/offers";
import { useMinimus } from "../table";
import type { ActorView, ItemView } from "../types.gen";
import { GiveItem } from "./GiveItem";
import { Edit, Part, SheetSeenBy } from "./Part";

export function Equipment({ actor }: { actor: ActorView }) {
  const { table, gm } = useMinimus();
  const seenBy = useContext(SheetSeenBy);
  const { editable } = actor;
  const correction = (old: ItemView) =>
    offerFor(
      table,
      { type: "give_item", actor: actor.id, replaces: old.id },
      {
        label: `Correct ${old.name}`,
        blanks: {
          name: { value: old.name },
          weapon: { value: old.weapon },
          skill: {
            label: "Weapon skill",
            value: old.skill,
            suggestions: actor.skills.map(({ name }) => name),
          },
          armor: { value: old.armor },
          two_handed: { value: old.two_handed },
        },
      },
    );
  const newDetail = (item: ItemView) =>
    offerFor(
      table,
      { type: "add_item_detail", actor: actor.id, item: item.id },
      { label: "Add a detail", blanks: { text: { label: "A detail, worth +1 once a scene" } } },
    );
  if (!gm && !actor.items.length) return null;
  return (
    <Part title="Equipment">
      {actor.items.map((item) => {
        const subject = { actor: actor.id, item: item.id };
        return (
          <div key={item.id}>
            <div class="mm-line">
              <span class="grow">
                <b>{item.name}</b> <span class="muted small">{item.facts}</span>
              </span>
              {item.facts && (editable || item.held) && (
                <Chip
                  selected={item.held}
                  onClick={
                    editable
                      ? () => table.send({ type: "hold_item", ...subject, held: !item.held })
                      : undefined
                  }
                >
                  {item.weapon === null ? "Worn" : "In hand"}
                </Chip>
              )}
              <Edit offer={correction(item)} />
              {editable && (
                <IconButton
                  icon={X}
                  size="small"
                  label={`Drop ${item.name}`}
                  onClick={() => table.send({ type: "remove_item", ...subject })}
                />
              )}
            </div>
            <div class="row tight">
              {item.details.map(({ id, text, used }) => (
                <Chip
                  key={id}
                  icon={Sparkles}
                  tone={used ? undefined : "accent"}
                  onRemove={
                    gm ? () => table.send({ type: "remove_detail", detail: id }) : undefined
                  }
                >
                  {used ? `${text} (used this scene)` : text}
                </Chip>
              ))}
              {item.details.length < MAX_ITEM_DETAILS && (
                <OfferButton
                  icon={Plus}
                  size="small"
                  kind="quiet"
                  seenBy={seenBy}
                  offer={newDetail(item)}
                />
              )}
            </div>
          </div>
        );
      })}
      {gm && (
        <div class="row">
          <GiveItem actor={actor.id} seenBy={seenBy}>
            Give an item
          </GiveItem>
        </div>
      )}
    </Part>
  );
}

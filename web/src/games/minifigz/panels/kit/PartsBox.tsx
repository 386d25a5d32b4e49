import { Button, cx, IconButton, messageOf, Select, Tabs, toast } from "@shell";
import { Check, Minus, Plus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { GadgetIcon, Portrait } from "../../art";
import { askTool } from "../../shared/tools";
import type { BoxPart, Drawer, KitSheet, Refit, Refitted } from "../../types.gen";
import { AttackNames } from "./AttackNames";

const NAMES = "Names";

type Change = Pick<Refit, "by" | "called">;
type TileProps = {
  part: BoxPart;
  sheet: KitSheet;
  side: number;
  onChange: (change: Change) => void;
};

function Words({ part }: { part: BoxPart }) {
  return (
    <span class="fb-tile-words">
      <b>{part.label}</b>
      <small>{part.note}</small>
    </span>
  );
}

function Switch({ part, sheet, side, onChange }: TileProps) {
  const on = !!sheet.amounts[part.id];
  return (
    <li class={cx("fb-tile", on && "is-on")}>
      <button type="button" class="fb-tile-face" aria-pressed={on} onClick={() => onChange({})}>
        {part.look && <Portrait look={part.look} side={side} size="2.75rem" />}
        <Words part={part} />
        {on && <Check aria-hidden="true" />}
      </button>
    </li>
  );
}

function GadgetTile({ part, sheet, onChange }: TileProps) {
  const amount = sheet.amounts[part.id] ?? 0;
  const called = sheet.look.items.find((item) => item.gadget === part.id)?.called ?? "";
  const names = [
    { value: "plain", label: `Plain ${part.id}` },
    ...part.everyday_names.map((name) => ({ value: name, label: name })),
  ];
  return (
    <li class={cx("fb-tile", amount > 0 && "is-on")}>
      <button type="button" class="fb-tile-face" onClick={() => onChange({ by: 1 })}>
        <span class="sr-only">Add </span>
        <GadgetIcon gadget={part.id} called={called} size="2.5rem" />
        <Words part={part} />
      </button>
      {amount > 0 && (
        <div class="fb-tile-foot">
          <b class="num fb-tile-count">×{amount}</b>
          {names.length > 1 && (
            <Select
              label={`What the ${part.id} is`}
              hideLabel
              class="grow"
              options={names}
              value={called || "plain"}
              onChange={(name) => onChange({ called: name === "plain" ? "" : name })}
            />
          )}
          <IconButton
            icon={Minus}
            label={`Remove ${part.id}`}
            onClick={() => onChange({ by: -1 })}
          />
        </div>
      )}
    </li>
  );
}

function Dial({ part, sheet, onChange }: TileProps) {
  const amount: number | undefined = sheet.amounts[part.id];
  const agreed = part.kind === "agreed";
  const on = agreed ? amount !== undefined : amount > part.least;
  return (
    <li class={cx("fb-tile", on && "is-on")}>
      <div class="fb-tile-face">
        <Words part={part} />
      </div>
      <div class="fb-tile-foot">
        <IconButton
          icon={Minus}
          label={`Less: ${part.label}`}
          disabled={!on && !agreed}
          onClick={() => onChange({ by: -1 })}
        />
        <b class="num">{amount ?? "–"}</b>
        <IconButton icon={Plus} label={`More: ${part.label}`} onClick={() => onChange({ by: 1 })} />
      </div>
      {agreed && on && (
        <Button kind="quiet" size="small" onClick={() => onChange({ by: 0 })}>
          Back to the rules
        </Button>
      )}
    </li>
  );
}

const TILES = { body: Switch, switch: Switch, gadget: GadgetTile, dial: Dial, agreed: Dial };

type PartsBoxProps = {
  drawers: Drawer[];
  kit: string;
  sheet: KitSheet;
  side: number;
  onKit: (kit: string) => void;
};

export function PartsBox({ drawers, kit, sheet, side, onKit }: PartsBoxProps) {
  const [title, setTitle] = useState(drawers[0].title);
  // Quick taps wait their turn, so that each builds on the kit that the one before it made.
  const queue = useRef({ kit, onKit, taps: Promise.resolve("") }).current;
  queue.kit = kit;
  queue.onKit = onKit;
  /** Resolves to why the change was refused, or to "". */
  const inTurn = (ask: (kit: string) => Promise<Refitted>) => {
    queue.taps = queue.taps.then(async () => {
      try {
        const before = queue.kit;
        const after = await ask(before);
        if (queue.kit !== before) return ""; // it was retyped meanwhile
        queue.kit = after.kit;
        queue.onKit(after.kit);
        return "";
      } catch (error) {
        return messageOf(error);
      }
    });
    return queue.taps;
  };
  const tap = async (part: string, change: Change) => {
    const refusal = await inTurn((kit) => askTool("refit", { kit, part, ...change }));
    if (refusal) toast(refusal, "bad");
  };
  const typedNames = useRef<string[]>([]).current;
  const rename = (weapon: number, name: string) => {
    typedNames[weapon] = name;
    // A name that has been typed over while it waited is not worth a question.
    return inTurn(async (kit) =>
      typedNames[weapon] === name ? askTool("name_attack", { kit, weapon, name }) : { kit },
    );
  };
  const tabs = [...drawers.map((drawer) => drawer.title), NAMES].map((id) => ({ id, label: id }));
  return (
    <Tabs class="fb-parts" label="Parts" tabs={tabs} value={title} onChange={setTitle}>
      {title === NAMES && <AttackNames weapons={sheet.weapons} onName={rename} />}
      <ul class="fb-tiles plain-list">
        {drawers
          .find((drawer) => drawer.title === title)
          ?.parts.map((part) => {
            const Tile = TILES[part.kind];
            const onChange = (change: Change) => tap(part.id, change);
            return <Tile key={part.id} part={part} sheet={sheet} side={side} onChange={onChange} />;
          })}
      </ul>
    </Tabs>
  );
}

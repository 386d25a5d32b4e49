import { Button, Notice, RuleLink, Stepper, TextField } from "@shell";
import { Copy, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Portrait } from "../../art";
import { LookEditor } from "../../art/editor/LookEditor";
import { SquadBounds } from "../../constants.gen";
import { KitField } from "../../panels/kit/KitField";
import { PartsBox } from "../../panels/kit/PartsBox";
import { Receipt, Stats, Weapons } from "../../panels/kit/stats";
import type { Squad, SquadSheet, Workshop } from "../../types.gen";

export type WorkbenchProps = {
  workshop: Workshop;
  squad: Squad;
  found?: SquadSheet;
  side: number;
  onChange: (change: Partial<Squad>) => void;
  /** The buttons that get it on or off a mount. */
  rides: ComponentChildren;
  onCopy: () => void;
  onRemove: () => void;
};

export default function Workbench({
  workshop,
  squad,
  found,
  side,
  rides,
  onChange,
  ...on
}: WorkbenchProps) {
  // A half-typed word must not blank the figure.
  const last = useRef(found?.sheet);
  last.current = found?.sheet ?? last.current;
  const sheet = last.current;
  return (
    <section class="fb-bench card stack" aria-label="Workbench">
      <div class="fb-bench-top">
        <div class="fb-plinth">
          {sheet && <Portrait look={sheet.look} side={side} size="100%" label={squad.kit} />}
        </div>
        <div class="stack tight">
          <TextField
            label="Figure's name"
            {...SquadBounds.name}
            value={squad.name}
            onValue={(name) => onChange({ name })}
          />
          <Stepper
            label="How many"
            {...SquadBounds.count}
            value={squad.count}
            onChange={(count) => onChange({ count })}
          />
        </div>
        {sheet && (
          <div class="stack tight fb-bench-facts">
            <Stats sheet={sheet} />
            <Weapons sheet={sheet} />
            <div class="row tight">{rides}</div>
          </div>
        )}
      </div>
      <KitField
        label="Kit"
        hint="Tap the parts below, or type them: spear, shield, +1 attack"
        kit={squad.kit}
        found={found}
        onChange={(kit) => onChange({ kit })}
      />
      {sheet && (
        <>
          <LookEditor
            kit={squad.kit}
            sheet={sheet}
            side={side}
            onKit={(kit) => onChange({ kit })}
          />
          <PartsBox
            drawers={workshop.drawers}
            kit={squad.kit}
            sheet={sheet}
            side={side}
            onKit={(kit) => onChange({ kit })}
          />
          {sheet.warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          <Receipt sheet={sheet} />
        </>
      )}
      <div class="row">
        <Button icon={Copy} onClick={on.onCopy}>
          Copy figure
        </Button>
        <Button kind="quiet" icon={Trash2} onClick={on.onRemove}>
          Remove
        </Button>
        <RuleLink rule="costing">How prices work</RuleLink>
      </div>
    </section>
  );
}

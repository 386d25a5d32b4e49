import { Chip } from "@shell";
import { Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { Portrait } from "../../art";
import { KitField } from "./KitField";
import { PartsBox } from "./PartsBox";
import { TYPING_PAUSE_MS, useAppraisal, useWorkshop } from "./workshop";
import "./kit.css";

type KitPickerProps = {
  label: string;
  side: number;
  value: string;
  onChange: (kit: string) => void;
};

/** One figure's kit, typed or put together from the box of parts. */
export function KitPicker({ label, side, value, onChange }: KitPickerProps) {
  const { workshop } = useWorkshop();
  const [picking, setPicking] = useState(false);
  const alone = { name: "", squads: [{ name: "", count: 1, kit: value }] };
  const found = useAppraisal(alone, {}, TYPING_PAUSE_MS).sheetOf(0);
  const sheet = found?.sheet;
  return (
    <div class="card stack tight">
      <div class="fb-picker">
        <div class="fb-plinth">
          {sheet && <Portrait look={sheet.look} side={side} size="100%" />}
        </div>
        <div class="stack tight">
          <KitField
            label={label}
            kit={value}
            found={found}
            hint={
              sheet &&
              [sheet.lines.map(({ what }) => what).join(", "), ...sheet.warnings].join(". ")
            }
            onChange={onChange}
          />
          <Chip icon={Wrench} selected={picking} onClick={() => setPicking(!picking)}>
            Pick parts
          </Chip>
        </div>
      </div>
      {picking && workshop && sheet && (
        <PartsBox
          drawers={workshop.drawers}
          kit={value}
          sheet={sheet}
          side={side}
          onKit={onChange}
        />
      )}
    </div>
  );
}

import {
  Button,
  Chip,
  Choices,
  counted,
  Notice,
  Panel,
  Select,
  Stepper,
  TextField,
  useKept,
  usePhone,
} from "@shell";
import { ArrowLeft, Check, Scale, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AppraiseBounds, ArmyBounds } from "../../constants.gen";
import { TYPING_PAUSE_MS, useAppraisal, withNames } from "../../panels/kit/workshop";
import type { Army, Workshop } from "../../types.gen";
import Fairness from "../fairness/Fairness";
import { ArmyFile } from "./ArmyFile";
import { NONE_OPEN, Roster } from "./Roster";
import { useArmyMenu, useSavedArmies } from "./saved";

const CHECKS = [
  { value: "budget", label: "A budget" },
  { value: "rival", label: "The rival's figures and gadgets" },
];

type EditorProps = {
  workshop: Workshop;
  id: string;
  army: Army;
  side: number;
  /** The army across the table, if there is one. */
  opponent?: Army | null;
  /** The main button, which is given the army once it can take the field. */
  action: (army: Army | null, rival: Army) => ComponentChildren;
  /** Opens another saved army in this one's place. */
  onOpen: (id: string) => void;
  onClose: () => void;
};

export function Editor(props: EditorProps) {
  const { workshop, id, army, side, opponent, action, onOpen, onClose } = props;
  const page = useRef<HTMLDivElement>(null);
  // It takes the place of a shelf, or of another army, that may have been scrolled far down.
  useLayoutEffect(() => page.current?.scrollIntoView(), [id]);
  const armies = useSavedArmies();
  const [open, setOpen] = useKept<number | undefined>(
    `minifigz:open:${id}`,
    usePhone() && army.squads.length > 1 ? NONE_OPEN : 0,
  );
  const [check, setCheck] = useKept("minifigz:check", "budget");
  const [budget, setBudget] = useKept("minifigz:budget", workshop.budget);
  const firstOther = workshop.armies.find((ready) => ready.army.name !== army.name);
  const [rivalId, setRivalId] = useState(opponent ? "opponent" : firstOther?.id);
  const rivals = [
    ...(opponent ? [{ value: "opponent", label: `${opponent.name} (here)`, army: opponent }] : []),
    ...useArmyMenu(workshop).filter(({ value }) => value !== id),
  ];
  const rival = withNames((rivals.find(({ value }) => value === rivalId) ?? rivals[0]).army);
  const against = check === "budget" ? { budget } : { rival };
  const { appraisal, sheetOf, isRead, error, loading } = useAppraisal(
    army,
    against,
    TYPING_PAUSE_MS,
  );
  const change = (edit: (army: Army) => Army) => armies.change(id, edit);
  const verdicts = appraisal?.unfit ? [{ ok: false, text: appraisal.unfit }] : appraisal?.verdicts;
  const ready = appraisal && !appraisal.unfit ? withNames(army) : null;

  return (
    <div class="stack fb-editor" ref={page}>
      <div class="fb-head">
        <Button kind="quiet" icon={ArrowLeft} onClick={onClose}>
          Armies
        </Button>
        <TextField
          label="Army's name"
          hideLabel
          class="fb-title"
          {...ArmyBounds.name}
          value={army.name}
          onValue={(name) => change((old) => ({ ...old, name }))}
        />
      </div>
      <div class="fb-tally">
        <div class="fb-tally-words" role="status">
          <b class="fb-total num">${appraisal?.total ?? "…"}</b>
          {appraisal && (
            <small class="num">
              {counted(appraisal.figures, "figure")}
              <br />
              {counted(appraisal.gadgets, "gadget")}
            </small>
          )}
          {verdicts?.map(({ ok, text }, place) => (
            <Chip key={place} tone={ok ? "good" : "warn"} icon={ok ? Check : TriangleAlert}>
              {text}
            </Chip>
          ))}
        </div>
        {action(isRead ? ready : null, rival)}
      </div>
      {error && <Notice tone="bad">{error} Your army is still saved on this device.</Notice>}
      <Roster
        key={id}
        workshop={workshop}
        squads={army.squads}
        sheetOf={sheetOf}
        side={side}
        open={open ?? NONE_OPEN}
        onOpen={setOpen}
        onChange={(edit) => change((old) => ({ ...old, squads: edit(old.squads) }))}
      />
      <Panel title="Fight fair" icon={Scale}>
        <div class="row fb-checks">
          <Select label="Rival" options={rivals} value={rivalId} onChange={setRivalId} />
          <Choices label="Check against" options={CHECKS} value={check} onChange={setCheck} />
          {check === "budget" && (
            <Stepper
              label="Budget in $"
              {...AppraiseBounds.budget}
              value={budget}
              onChange={setBudget}
            />
          )}
        </div>
        {ready && (
          <Fairness
            waitForTap
            armies={[ready, rival]}
            sides={[side, side === 1 ? 0 : 1]}
            changeable={[0]}
            onChange={(_, better) => onOpen(armies.addReinforced(better))}
          />
        )}
      </Panel>
      <ArmyFile
        key={`file ${id}`}
        army={ready}
        appraisal={loading ? undefined : appraisal}
        side={side}
        onDelete={() => {
          onClose();
          setOpen(undefined);
          armies.remove(id);
        }}
      />
      <p class="muted small">Saved on this device as you go. Export it to take it elsewhere.</p>
    </div>
  );
}

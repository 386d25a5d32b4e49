import {
  Button,
  Chip,
  Choices,
  lazyPart,
  Notice,
  Panel,
  Select,
  Stepper,
  Tabs,
  TextField,
  useKept,
  usePhone,
} from "@shell";
import { ArrowLeft, Check, Scale, Swords, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AppraiseBounds, ArmyBounds } from "../../constants.gen";
import { TYPING_PAUSE_MS, useAppraisal, withNames } from "../../panels/kit/workshop";
import type { Army, ShelfToy, Workshop } from "../../types.gen";
import type { FairnessProps } from "../fairness/Fairness";
import type { ArmyFileProps } from "./ArmyFile";
import { NONE_OPEN, Roster } from "./Roster";
import { useArmyMenu, useSavedArmies } from "./saved";
import { type ChangeSquads, PairUp } from "./toys/riding";
import { placeOf, withMore, withOneFewer } from "./toys/squads";
import { ToyShelf } from "./toys/ToyShelf";
import { Tray } from "./toys/Tray";

const ArmyFile = lazyPart<ArmyFileProps>(import.meta.glob("./ArmyFile.tsx"));

const Fairness = lazyPart<FairnessProps>(import.meta.glob("../fairness/Fairness.tsx"));

const CHECKS = [
  { value: "none", label: "Nothing" },
  { value: "budget", label: "A budget" },
  { value: "rival", label: "The rival's figures and gadgets" },
];

/** What an army is held to. It is that army's alone, so a new one starts with no budget. */
type Limit = { check: string; budget: number };

type EditorProps = {
  workshop: Workshop;
  id: string;
  army: Army;
  side: number;
  /** The army across the table, if there is one. */
  opponent?: Army | null;
  /** The main button, which is given the army once it can take the field, and any chosen rival. */
  action: (army: Army | null, rival?: Army) => ComponentChildren;
  /** Opens a table for the two armies as they are. */
  onFight?: (army: Army, rival: Army) => void;
  /** Opens another saved army in this one's place. */
  onOpen: (id: string) => void;
  onClose: () => void;
};

export function Editor(props: EditorProps) {
  const { workshop, id, army, side, opponent, action, onFight, onOpen, onClose } = props;
  const page = useRef<HTMLDivElement>(null);
  // It takes the place of a shelf, or of another army, that may have been scrolled far down.
  useLayoutEffect(() => page.current?.scrollIntoView(), [id]);
  const armies = useSavedArmies();
  const [open, setOpen] = useKept<number | undefined>(
    `minifigz:open:${id}`,
    usePhone() && army.squads.length !== 1 ? NONE_OPEN : 0,
  );
  const [limit, setLimit] = useKept<Limit | undefined>(`minifigz:limit:${id}`, undefined);
  const { check, budget } = limit ?? { check: "none", budget: workshop.budget };
  const [tab, setTab] = useState(army.squads.length ? "army" : "shelf");
  const [lastToys, setLastToys] = useState<ShelfToy[]>([]);
  const firstOther = workshop.armies.find((ready) => ready.army.name !== army.name);
  const [chosenId, setRivalId] = useState(opponent ? "opponent" : undefined);
  const rivalId = chosenId ?? firstOther?.id;
  const rivals = [
    ...(opponent ? [{ value: "opponent", label: `${opponent.name} (here)`, army: opponent }] : []),
    ...useArmyMenu(workshop).filter(({ value }) => value !== id),
  ];
  const rival = withNames((rivals.find(({ value }) => value === rivalId) ?? rivals[0]).army);
  const against = { budget: { budget }, rival: { rival } }[check];
  const { appraisal, sheetOf, isRead, error, loading } = useAppraisal(
    army,
    against,
    TYPING_PAUSE_MS,
  );
  const change = (edit: (army: Army) => Army) => armies.change(id, edit);
  const changeSquads: ChangeSquads = (edit) =>
    change((old) => ({ ...old, squads: edit(old.squads) }));
  const addToy = (toy: ShelfToy) => {
    changeSquads((squads) => withMore(squads, toy));
    setLastToys((last) => [toy, ...last.filter((each) => each !== toy)].slice(0, 2));
  };
  const show = (wanted: string) => {
    setTab(wanted);
    page.current?.scrollIntoView();
  };
  const toys = workshop.shelves.flatMap((shelf) => shelf.toys);
  // A toy is drawn at once, before the server has priced the army with it.
  const members = army.squads.map((squad, place) => ({
    squad,
    sheet: toys.find(({ kit }) => kit === squad.kit)?.sheet ?? sheetOf(place)?.sheet,
  }));
  const size = army.squads.reduce((sum, squad) => sum + squad.count, 0);
  const unfit = appraisal?.figures ? appraisal.unfit : "";
  const verdicts = unfit ? [{ ok: false, text: unfit }] : appraisal?.verdicts;
  const tabs = [
    { id: "shelf", label: "Toy shelf" },
    { id: "army", label: "Your army", badge: size },
  ];
  const ready = size && appraisal && !appraisal.unfit ? withNames(army) : null;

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
      {error && <Notice tone="bad">{error} Your army is still saved on this device.</Notice>}
      <Tabs label="Builder" tabs={tabs} value={tab} onChange={setTab}>
        {tab === "shelf" ? (
          <ToyShelf
            shelves={workshop.shelves}
            squads={army.squads}
            side={side}
            onAdd={addToy}
            onTakeOut={(toy) => changeSquads((squads) => withOneFewer(squads, toy))}
          />
        ) : (
          <div class="stack">
            <Roster
              workshop={workshop}
              squads={army.squads}
              sheetOf={sheetOf}
              side={side}
              open={open ?? NONE_OPEN}
              onOpen={setOpen}
              onChange={changeSquads}
            />
            <Panel title="Fight fair" icon={Scale}>
              <div class="row fb-checks">
                <Select label="Rival" options={rivals} value={rivalId} onChange={setRivalId} />
                {onFight && (
                  <Button
                    icon={Swords}
                    disabled={!ready || !isRead}
                    title={`Against ${rival.name} as it is, played by the computer`}
                    onClick={() => ready && onFight(ready, rival)}
                  >
                    Fight
                  </Button>
                )}
                <Choices
                  label="Check against"
                  options={CHECKS}
                  value={check}
                  onChange={(check) => setLimit({ check, budget })}
                />
                {check === "budget" && (
                  <Stepper
                    label="Budget in $"
                    {...AppraiseBounds.budget}
                    value={budget}
                    onChange={(budget) => setLimit({ check, budget })}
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
              army={ready}
              appraisal={loading ? undefined : appraisal}
              side={side}
              onDelete={() => {
                onClose();
                setOpen(undefined);
                setLimit(undefined);
                armies.remove(id);
              }}
            />
            <p class="muted small">
              Saved on this device as you go. Share it to take it elsewhere.
            </p>
          </div>
        )}
      </Tabs>
      <div class="fb-tally">
        {tab === "shelf" && (
          <PairUp
            last={lastToys.flatMap((toy) => members[placeOf(army.squads, toy)] ?? [])}
            onChange={changeSquads}
          />
        )}
        <div class="fb-tally-army">
          <Tray
            army={members}
            side={side}
            onOpen={(place) => {
              setOpen(place);
              show("army");
            }}
          />
          <b class="fb-total num" role="status">
            ${appraisal?.total ?? "…"}
          </b>
        </div>
        {verdicts?.map(({ ok, text }, place) => (
          <Chip key={place} tone={ok ? "good" : "warn"} icon={ok ? Check : TriangleAlert}>
            {text}
          </Chip>
        ))}
        <div class="fb-tally-actions">
          {action(isRead ? ready : null, chosenId ? rival : undefined)}
        </div>
      </div>
    </div>
  );
}

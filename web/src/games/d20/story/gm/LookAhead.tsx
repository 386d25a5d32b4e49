import {
  Button,
  Dialog,
  Markdown,
  Notice,
  OfferButton,
  Spinner,
  usePreview,
  useStored,
} from "@shell";
import { ArrowRight, Pencil, Play } from "lucide-preact";
import { useD20 } from "../../table";
import type { LeadView } from "../../types.gen";
import { nextSessionLabel } from "../../world/Campaign";
import { Banner } from "../backdrops/Banner";
import { Steps } from "./Steps";

type LookAt = (scene: string) => void;

export function Leads({ leads, lookAt }: { leads: LeadView[]; lookAt: LookAt }) {
  if (!leads.length) return null;
  return (
    <section class="d20-scenes" aria-label="What it leads to">
      <h3 class="eyebrow">Leads to</h3>
      {leads.map(({ scene, name, how }, index) => (
        <Button
          key={index}
          kind="quiet"
          size="small"
          icon={ArrowRight}
          onClick={() => lookAt(scene)}
        >
          <span>
            {name} <small>{how}</small>
          </span>
        </Button>
      ))}
    </section>
  );
}

type Props = { scene: string; lookAt: LookAt; onClose(): void; onPlayed(): void };

/** Any scene in full. Looking changes nothing, and nobody else sees it. */
export function LookAhead({ scene, lookAt, onClose, onPlayed }: Props) {
  const table = useD20();
  const [, setTab] = useStored("tab", "play");
  const [, prepare] = useStored("encounter", "");
  const { data, error } = usePreview(table, { type: "open_scene", scene } as const);
  const shown = data?.encounter.id === scene ? data : undefined;
  const line = table.view.gm?.story.scenes.find(({ id }) => id === scene);
  function edit() {
    prepare(scene);
    setTab("prepare");
  }
  const footer = (
    <>
      <Button kind="quiet" icon={Pencil} onClick={edit}>
        Edit
      </Button>
      <OfferButton
        offer={table.offer("open_scene")}
        fields={{ scene }}
        kind="primary"
        icon={Play}
        onDone={onPlayed}
      >
        {line?.played ? "Play it again" : "Play it now"}
      </OfferButton>
    </>
  );
  return (
    <Dialog title={line?.name} onClose={onClose} footer={footer} class="d20-ahead">
      {shown ? (
        <>
          {shown.encounter.session > table.view.session && (
            <Notice tone="warn">
              <p>
                This is written for evening {shown.encounter.session}, and may be too hard as yet.
              </p>
              <OfferButton offer={table.offer("next_session")} size="small">
                {nextSessionLabel(table.view)}
              </OfferButton>
            </Notice>
          )}
          <Banner of={shown.encounter} />
          <Markdown text={shown.encounter.text} class="d20-aloud" />
          <Markdown text={shown.script.notes} class="d20-note" />
          <Steps key={scene} script={shown.script} encounter={shown.encounter} />
          <Leads leads={shown.script.leads} lookAt={lookAt} />
        </>
      ) : (
        <p class="muted">{error ?? <Spinner />}</p>
      )}
    </Dialog>
  );
}

import { type Offer, OfferButton } from "@shell";
import { Pencil } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** Who sees what is written on the sheet that these parts belong to. */
export const SheetSeenBy = createContext("everyone");

export function Part(props: {
  title: string;
  action?: Offer;
  seenBy?: string;
  children: ComponentChildren;
}) {
  const sheetSeenBy = useContext(SheetSeenBy);
  return (
    <div class="mm-part">
      <div class="mm-part-head">
        <h3 class="eyebrow">{props.title}</h3>
        <OfferButton offer={props.action} seenBy={props.seenBy ?? sheetSeenBy} size="small" />
      </div>
      {props.children}
    </div>
  );
}

export function Edit({ offer }: { offer?: Offer }) {
  const seenBy = useContext(SheetSeenBy);
  if (!offer) return null;
  return (
    <OfferButton
      offer={offer}
      seenBy={seenBy}
      kind="quiet"
      size="small"
      icon={Pencil}
      class="is-icon"
    >
      <span class="sr-only">{offer.label}</span>
    </OfferButton>
  );
}

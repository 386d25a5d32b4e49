import { type Offer, OfferButton } from "@shell";
import { Pencil } from "lucide-preact";
import type { ComponentChildren } from "preact";

export function Part(props: {
  title: string;
  action?: Offer | false;
  children: ComponentChildren;
}) {
  return (
    <div class="mm-part">
      <div class="mm-part-head">
        <h3 class="eyebrow">{props.title}</h3>
        <OfferButton offer={props.action || undefined} size="small" />
      </div>
      {props.children}
    </div>
  );
}

export function Edit({ offer }: { offer: Offer }) {
  return (
    <OfferButton offer={offer} kind="quiet" size="small" icon={Pencil} class="is-icon">
      <span class="sr-only">{offer.label}</span>
    </OfferButton>
  );
}

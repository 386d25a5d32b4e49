/** A figure's photo, colours and look, chosen by eye. */

import { capital, KeptPictureField, Notice } from "@shell";
import { Ban, Check } from "lucide-preact";
import { COLOURS, LOOKS } from "../../constants.gen";
import type { Look } from "../look";
import { Portrait } from "../Portrait";
import { usePhoto } from "../photos";
import { type Colour, PAINT_POTS } from "../toys/palette";
import { repainted } from "./repainted";
import "./editor.css";

export type Restyling = { look?: Look["like"]; colours?: Colour[]; photo?: string };

type PotsProps = { label: string; value?: Colour; onPick: (colour?: Colour) => void };

function Pots({ label, value, onPick }: PotsProps) {
  return (
    <fieldset class="field">
      <legend class="field-label">
        {label}: {value ?? "as it comes"}
      </legend>
      <div class="fz-pots">
        {[undefined, ...COLOURS].map((colour) => (
          <button
            key={colour ?? ""}
            type="button"
            aria-label={capital(colour ?? "as it comes")}
            title={capital(colour ?? "as it comes")}
            aria-pressed={colour === value}
            style={{ background: colour && PAINT_POTS[colour] }}
            onClick={() => onPick(colour)}
          >
            {colour === value ? (
              <Check aria-hidden="true" />
            ) : (
              !colour && <Ban aria-hidden="true" />
            )}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export type LookPickerProps = { look: Look; side: number; onChange: (change: Restyling) => void };

export default function LookPicker({ look, side, onChange }: LookPickerProps) {
  const url = usePhoto(look.photo);
  const paint = (place: 0 | 1) => (colour?: Colour) =>
    onChange({ colours: repainted(look, side, place, colour) });
  const alone = { ...look, mounted: false, mount_look: null, photo: "", blocks: 1 };
  return (
    <div class="stack">
      <KeptPictureField
        label="A photo of the real toy"
        value={look.photo}
        url={url}
        onChange={(photo) => onChange({ photo })}
      />
      {look.photo && url === null && (
        <Notice tone="warn">
          Its photo is not on this device, so it is drawn here. Use the device that took it, or take
          another.
        </Notice>
      )}
      {url && <small>The photo shows in place of the drawing below, until you remove it.</small>}
      <fieldset class="field">
        <legend class="field-label">Looks like</legend>
        <div class="fz-looks">
          {LOOKS.map((like) => (
            <button
              key={like}
              type="button"
              aria-pressed={like === look.like}
              onClick={() => onChange({ look: like })}
            >
              <Portrait look={{ ...alone, like }} side={side} size="3.75rem" />
              {capital(like)}
            </button>
          ))}
        </div>
      </fieldset>
      <Pots label="Main colour" value={look.colours[0]} onPick={paint(0)} />
      <Pots label="Trim" value={look.colours[1]} onPick={paint(1)} />
    </div>
  );
}

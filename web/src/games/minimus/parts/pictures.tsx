/** Showing a picture, and setting a portrait. */

import { cx, Dialog, Picture, PictureField, ShowButton } from "@shell";
import { useState } from "preact/hooks";
import { useMinimus } from "../table";

type EnlargeableProps = { picture?: string; title: string; size?: "large"; class?: string };

/** A picture that opens large at a tap. From there the GM can hand it out. */
export function Enlargeable({ picture, title, size, class: name }: EnlargeableProps) {
  const [open, setOpen] = useState(false);
  const { gm } = useMinimus();
  if (!picture) return null;
  return (
    <>
      <button
        type="button"
        class={cx("mm-picture", name)}
        aria-label={`Enlarge the picture: ${title}`}
        onClick={() => setOpen(true)}
      >
        <Picture picture={picture} size={size} alt="" />
      </button>
      {open && (
        <Dialog
          wide
          title={title}
          footer={gm && <ShowButton picture={picture} label="Show it to…" />}
          onClose={() => setOpen(false)}
        >
          <Picture class="mm-enlarged" picture={picture} size="large" alt={title} />
        </Dialog>
      )}
    </>
  );
}

type PortraitProps = { who: string; value?: string; dropped?: File };

/** It is a section of its own, so a picture that is pasted into a private note cannot land here. */
export function PortraitField({ who, value = "", dropped }: PortraitProps) {
  const { table } = useMinimus();
  return (
    <section class="mm-portrait-field">
      <PictureField
        key={who}
        label="Portrait"
        portrait
        value={value}
        dropped={dropped}
        onChange={(picture) => table.send({ type: "set_portrait", who, picture })}
      />
    </section>
  );
}

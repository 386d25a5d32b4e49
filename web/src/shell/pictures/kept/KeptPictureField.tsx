/** A field for a small square picture that is cropped and kept on this device, with no table. */

import { Camera, ImagePlus, Trash2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pickFile } from "../../device/files";
import { Button, IconButton } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import type { Crop } from "../../types.gen";
import { Framer } from "../field/Cropper";
import { useOfferedFiles } from "../field/surroundings";
import { KEPT_TYPE, keepPicture } from "./store";

type Props = {
  label: string;
  /** The picture's key, or "" for none. */
  value: string;
  /** Its address, if it is at hand. */
  url?: string | null;
  onChange: (key: string) => void;
};

/** In pixels: the size of a table's small pictures. */
const SIDE = 320;
const QUALITY = 0.88;

/** Only the pixels inside the crop are kept, so a photograph's location is not. */
function cropped(image: HTMLImageElement, { left, top, right, bottom }: Crop): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const width = SIDE / (right - left);
  const height = SIDE / (bottom - top);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, -left * width, -top * height, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject()), KEPT_TYPE, QUALITY),
  );
}

export function KeptPictureField({ label, value, url, onChange }: Props) {
  const field = useRef<HTMLFieldSetElement>(null);
  const [image, setImage] = useState<HTMLImageElement>();
  const [problem, setProblem] = useState<string>();
  useOfferedFiles(field, open);
  useEffect(() => () => image && URL.revokeObjectURL(image.src), [image]);

  function open(file: File) {
    const opened = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    setProblem(undefined);
    opened.onload = () => setImage(opened);
    opened.onerror = () => {
      URL.revokeObjectURL(opened.src);
      setProblem(`This browser cannot read “${file.name}” as a picture. Try a JPEG, PNG or WebP.`);
    };
  }

  async function choose(how: { capture?: string } = {}) {
    const file = await pickFile({ accept: "image/*", ...how });
    if (file) open(file);
  }

  async function keep(whole: HTMLImageElement, part: Crop) {
    try {
      onChange(await keepPicture(await cropped(whole, part)));
    } catch {
      setProblem("This browser would not keep the picture. Its storage may be full or turned off.");
    }
    setImage(undefined);
  }

  return (
    <fieldset ref={field} class="field picture-field">
      <legend class="field-label">{label}</legend>
      <div class="picture-well">
        {url && <img class="picture" src={url} alt={label} />}
        <Button icon={ImagePlus} onClick={() => choose()}>
          {value ? "Change" : "Choose a picture"}
        </Button>
        <IconButton
          class="picture-camera"
          icon={Camera}
          label="Take a photograph"
          onClick={() => choose({ capture: "environment" })}
        />
        <small class="picture-hint">or paste or drop one</small>
        {value && (
          <IconButton icon={Trash2} label="Remove the picture" onClick={() => onChange("")} />
        )}
      </div>
      {problem && (
        <small class="field-error" role="alert">
          {problem}
        </small>
      )}
      {image && (
        <Dialog title="Frame the picture" onClose={() => setImage(undefined)}>
          <Framer
            url={image.src}
            extent={{ width: image.naturalWidth, height: image.naturalHeight }}
            onDone={(part) => keep(image, part)}
          />
        </Dialog>
      )}
    </fieldset>
  );
}

import { Camera, ImagePlus, Trash2, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import { pickFile } from "../../device/files";
import { toast } from "../../lib/toasts";
import { cx } from "../../lib/words";
import type { Feed } from "../../net/feed";
import { Button, IconButton } from "../../parts/buttons";
import { Dialog } from "../../parts/Dialog";
import { lazyPart } from "../../parts/lazy";
import { Notice, Spinner } from "../../parts/panels";
import { Picture } from "../Picture";
import type { CropperProps } from "./Cropper";
import { useHandedFile, useHeldForm, useOfferedFiles } from "./surroundings";
import { type Step, useUpload } from "./useUpload";

export type FieldProps = {
  feed: Feed;
  label: string;
  value: string;
  onChange: (picture: string) => void;
  /** It is cropped to a square before `onChange` hears of it. */
  portrait?: boolean;
  /** A file that was dropped on what the picture is of, rather than on the field. */
  dropped?: File;
};

const ACCEPT = "image/jpeg,image/png,image/webp,image/heic,image/heif,.heic,.heif";

const Cropper = lazyPart<CropperProps>(import.meta.glob("./Cropper.tsx"), ({ failed }) =>
  failed ? <Notice tone="bad">The server cannot be reached just now.</Notice> : <Spinner />,
);

function Progress({ step }: { step: Step }) {
  const share = step.name === "sending" && step.share < 1 ? step.share : undefined;
  let words = share === undefined ? "Getting it ready…" : "Sending…";
  if (step.name === "waiting") words = "Waiting for the server. It will be sent again.";
  return (
    <div class="picture-progress">
      {share === undefined ? (
        <progress key="unknown" aria-label="The picture" />
      ) : (
        <progress aria-label="The picture" value={share} />
      )}
      <small role="status">{words}</small>
    </div>
  );
}

export default function Field(props: FieldProps) {
  const { label, value, onChange, portrait = false, dropped, feed } = props;
  const field = useRef<HTMLFieldSetElement>(null);
  const { step, problem, send, crop, stop } = useUpload(feed, portrait, onChange);
  useOfferedFiles(field, send);
  useHandedFile(dropped, send);
  useHeldForm(field, !!step, () =>
    toast("The picture is still on its way. Wait for it, or cancel it."),
  );

  async function choose(capture?: "environment") {
    const file = await pickFile(capture ? { accept: "image/*", capture } : { accept: ACCEPT });
    if (file) send(file);
  }

  return (
    <fieldset ref={field} class={cx("field picture-field", portrait && "is-portrait")}>
      <legend class="field-label">{label}</legend>
      <div class="picture-well">
        <Picture picture={value} alt={label} />
        {step ? (
          <>
            <Progress step={step} />
            <IconButton icon={X} label="Cancel the picture" onClick={stop} />
          </>
        ) : (
          <>
            <Button icon={ImagePlus} onClick={() => choose()}>
              {value ? "Change" : "Choose a picture"}
            </Button>
            <IconButton
              class="picture-camera"
              icon={Camera}
              label="Take a photograph"
              onClick={() => choose("environment")}
            />
            <small class="picture-hint">or paste or drop one</small>
            {value && (
              <IconButton icon={Trash2} label="Remove the picture" onClick={() => onChange("")} />
            )}
          </>
        )}
      </div>
      {problem && (
        <small class="field-error" role="alert">
          {problem}
        </small>
      )}
      {step?.name === "cropping" && (
        <Dialog title="Frame the portrait" onClose={stop}>
          <Cropper picture={step.picture} onDone={(part) => crop(step.picture, part)} />
        </Dialog>
      )}
    </fieldset>
  );
}

import { useContext } from "preact/hooks";
import { lazyPart } from "../parts/lazy";
import { SessionContext } from "../session/session";
import type { FieldProps } from "./field/Field";

function Placeholder({ label, failed }: FieldProps & { failed?: boolean }) {
  return (
    <div class="field">
      <span class="field-label">{label}</span>
      <div class="picture-well">
        {failed && <small>Pictures cannot be changed without a connection.</small>}
      </div>
    </div>
  );
}

const Field = lazyPart<FieldProps>(import.meta.glob("./field/Field.tsx"), Placeholder);

/**
 * Give it the `key` of whatever the picture is of, so that one on its way cannot land on another.
 * Pictures belong to a table, so away from one this draws nothing.
 */
export function PictureField(props: Omit<FieldProps, "feed">) {
  const feed = useContext(SessionContext)?.feed;
  return feed ? <Field {...props} feed={feed} /> : null;
}

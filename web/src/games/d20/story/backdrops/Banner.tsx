import { lazyPart, Picture } from "@shell";
import type { Scene } from "../../types.gen";

export type Setting = Pick<Scene, "picture" | "backdrop" | "night">;

export const COVER: Setting = { picture: "", backdrop: "road", night: true };

const Drawing = lazyPart<Setting>(import.meta.glob("./Drawing.tsx"), () => <div />);

export const hasArt = ({ picture, backdrop }: Setting) => !!picture || backdrop !== "none";

/** A scene's own picture, or else the drawing of its backdrop. */
export function Art({ of }: { of: Setting }) {
  return of.picture ? <Picture picture={of.picture} size="large" alt="" /> : <Drawing {...of} />;
}

export function Banner({ of, class: name = "d20-banner" }: { of: Setting; class?: string }) {
  if (!hasArt(of)) return null;
  return (
    <div class={name}>
      <Art of={of} />
    </div>
  );
}

import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { messageOf } from "../net/api";
import { Button } from "./buttons";
import { Empty } from "./panels";

type Props = {
  children: ComponentChildren;
  /** Drawing is tried again whenever this changes. */
  retryOn?: unknown;
  /** Shown under the apology, so that play can go on. */
  fallback?: ComponentChildren;
  quiet?: boolean;
};

/** Keeps a fault in one part of the page from taking the rest with it. */
export function Boundary({ children, retryOn, fallback, quiet }: Props) {
  const [error, retry] = useErrorBoundary((fault) => console.error(fault));
  useEffect(() => {
    if (error) retry();
  }, [retryOn]);
  if (!error) return <>{children}</>;
  if (quiet) return null;
  return (
    <>
      <ErrorNotice title="This screen could not be shown">
        Nothing is lost: the game is kept on the server. ({messageOf(error)})
      </ErrorNotice>
      {fallback}
    </>
  );
}

export function ErrorNotice({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Empty icon={TriangleAlert} title={title}>
      <p role="alert">{children}</p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}

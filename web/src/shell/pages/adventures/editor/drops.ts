import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes the files that are dropped anywhere on the page. With null it leaves them to others. */
export function useDroppedFiles(onFiles: ((files: File[]) => void) | null): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useLayoutEffect(() => {
    if (!onFiles) return;
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // A picture field behind the dialog listens too.
      event.stopPropagation();
      if (event.type === "drop") latest.current?.([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [!onFiles]);
}

/** Selects some of a text box and scrolls to it, which browsers do not do by themselves. */
export function selectInView(box: HTMLTextAreaElement, start: number, end: number): void {
  // Lines wrap, so only a box of the same width can tell how tall the text before it is.
  const twin = box.cloneNode() as HTMLTextAreaElement;
  twin.style.cssText = `position:absolute;width:${box.offsetWidth}px;height:0;min-height:0`;
  twin.value = box.value.slice(0, start);
  box.after(twin);
  const top = twin.scrollHeight;
  twin.remove();
  box.setSelectionRange(start, end);
  box.focus({ preventScroll: true });
  box.scrollTop = top - box.clientHeight / 3;
}

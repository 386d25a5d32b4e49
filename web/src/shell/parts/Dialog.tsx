import { X } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "../lib/dialogs";
import { useBackCloses } from "../lib/history";
import { cx } from "../lib/words";
import { IconButton } from "./buttons";
import { Toasts } from "./Toasts";

type Props = {
  title: ComponentChildren;
  onClose: () => void;
  children?: ComponentChildren;
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
};

/** What must not wait until a dialog is closed. The topmost one shows it under its title. */
export const DialogNotice = createContext<ComponentChildren>(null);

/** Open for as long as it is mounted. On a phone it is a sheet at the bottom, by the thumb. */
export function Dialog({ title, onClose, children, footer, wide, class: name }: Props) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const notice = useContext(DialogNotice);
  useBackCloses(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement as HTMLElement | null;
    dialog?.showModal();
    if (!dialog?.querySelector("[autofocus]")) dialog?.querySelector("h2")?.focus();
    openDialogs.value = [...openDialogs.value, id];
    return () => {
      openDialogs.value = openDialogs.value.filter((each) => each !== id);
      dialog?.close();
      if (opener?.isConnected) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click outside does.
    <dialog
      ref={ref}
      class={cx("dialog", wide && "is-wide", name)}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={({ target }) => {
        // Selecting text and letting go outside is no wish to close.
        pressedOutside.current = target === ref.current;
      }}
      onClick={({ target }) => pressedOutside.current && target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {notice && openDialogs.value.at(-1) === id && notice}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Toasts dialog={id} />
    </dialog>
  );
}

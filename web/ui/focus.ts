const CONTROLS = 'button, input, textarea, a[href], [aria-description]';

const isShown = (element: Element) => element.getClientRects().length > 0;

/** Decides where the keyboard's focus is as trees come and go. */
export class Focus {
  private dialog: HTMLElement | undefined;
  /** For each open dialog, the id of the control that had the focus before it. */
  private readonly openers = new Map<HTMLElement, string | undefined>();
  private readonly offered = new WeakSet<Element>();

  constructor(private readonly root: HTMLElement) {}

  /** Runs a change to the HTML, then puts the focus where it belongs. */
  across(change: () => void): void {
    const before = this.focused()?.id;
    change();

    const previous = this.dialog;
    this.dialog = [...this.root.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1);
    const opened = this.dialog !== undefined && !this.openers.has(this.dialog);
    const opener = previous && !previous.isConnected ? this.openers.get(previous) : undefined;
    if (this.dialog && opened) this.openers.set(this.dialog, opener ?? before);
    for (const dialog of this.openers.keys()) if (!dialog.isConnected) this.openers.delete(dialog);

    const invited = this.newlyInvited();
    if (invited) invited.focus({ preventScroll: true });
    else if (opened) this.dialog?.focus({ preventScroll: true });
    else if (before !== undefined && !this.focused()) this.recover(before, opener);
  }

  /** Steps through the top dialog's controls, round and round. Answers false if there is none. */
  move(by: 1 | -1): boolean {
    const controls = [...(this.dialog?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter(isShown);
    if (controls.length === 0) return false;
    const at = controls.findIndex((control) => control === document.activeElement);
    const next = at < 0 && by < 0 ? -1 : (at + by) % controls.length;
    controls.at(next)?.focus();
    return true;
  }

  private focused(): Element | undefined {
    const active = document.activeElement;
    return active && this.root.contains(active) ? active : undefined;
  }

  private newlyInvited(): HTMLElement | undefined {
    const invited = (this.dialog ?? this.root).querySelectorAll<HTMLElement>('[data-autofocus]');
    const fresh = [...invited].filter((element) => !this.offered.has(element));
    for (const element of fresh) this.offered.add(element);
    return fresh[0];
  }

  /** The focused element is gone: tries its namesake, then what opened its dialog, then the dialog below. */
  private recover(...ids: (string | undefined)[]): void {
    const scope = this.dialog ?? this.root;
    const heirs = ids.map((id) => (id ? document.getElementById(id) : null));
    (heirs.find((heir) => scope.contains(heir)) ?? this.dialog)?.focus({ preventScroll: true });
  }
}

import { controlsIn } from './reach';

function ancestorsOf(element: Element | undefined): HTMLElement[] {
  const parent = element?.parentElement;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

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
    const around = ancestorsOf(this.focused());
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
    else if (before !== undefined && !this.focused()) this.recover([before, opener], around);
  }

  /** Steps through the top dialog's controls, round and round. Answers false if there is none. */
  move(by: 1 | -1): boolean {
    const controls = this.dialog ? controlsIn(this.dialog) : [];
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

  /**
   * The focused element is gone: tries its namesake, then what opened its dialog, then what lies below, then
   * what is left of the boxes around it. A box takes no key, so Space goes back to the game.
   */
  private recover(ids: (string | undefined)[], around: HTMLElement[]): void {
    const scope = this.dialog ?? this.root;
    const heirs = ids.map((id) => (id ? document.getElementById(id) : null));
    const below = this.dialog ?? this.root.querySelector<HTMLElement>('[role=application]');
    for (const heir of [...heirs, below, ...around]) {
      if (!heir || !scope.contains(heir)) continue;
      if (heir.tabIndex < 0) heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
      if (this.focused()) return;
    }
  }
}

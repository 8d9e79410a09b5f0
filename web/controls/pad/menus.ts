// What a press on a gamepad does to whatever is on the screen.

import { pressInSheet } from '../../menu/menu';
import type { MenuKey } from '../../menu/page';
import type { Session } from '../../shell/session';
import { controlsIn } from '../../ui/reach';
import { SLIDER_STEPS } from '../../ui/tree';
import type { Scheme } from '../scheme';
import type { PadButton } from './reading';
import { Roving, topmost } from './roving';
import { isDirection, isSideways, signOf } from './spatial';
import { isTextField, spell } from './speller';

/** The share of a slider that one press moves it by. */
const NUDGE = 0.02;

const IN_SHEET: Partial<Record<PadButton, MenuKey>> = {
  A: 'enter',
  B: 'escape',
  Start: 'escape',
  LB: '[',
  RB: ']',
};
const IN_SPELLER: Partial<Record<PadButton, string>> = {
  X: 'speller-delete',
  B: 'speller-done',
  Start: 'speller-done',
};

export class Menus {
  private readonly roving = new Roving();

  constructor(
    private readonly scheme: Scheme,
    private readonly session: () => Session | undefined,
  ) {}

  press(button: PadButton): void {
    const scope = topmost();
    if (button === 'A' && isTextField(document.activeElement)) {
      spell(document.activeElement);
      return;
    }
    if (scope.id === 'speller') {
      document.getElementById(IN_SPELLER[button] ?? '')?.click();
    } else if (scope instanceof HTMLDialogElement) {
      const key = isDirection(button) ? button : IN_SHEET[button];
      if (!key || pressInSheet(key)) return;
    } else if (this.pressShortcut(button, scope)) {
      return;
    }

    if (button === 'A') this.confirm(scope);
    else if (button === 'LB' || button === 'RB') this.roving.step(button === 'LB' ? -1 : 1);
    else if (!isDirection(button)) return;
    else if (!(isSideways(button) && this.nudge(signOf(button)))) this.roving.move(button);
  }

  /** The button that a hint is to show for a control of the game's. */
  readonly hintFor = (action?: string, id?: string): string | undefined => {
    if (action === 'escape') return this.scheme.pad.Start?.includes(`#${id ?? ''}`) ? 'Start' : 'B';
    const presses = ([, targets]: [string, string[]]) =>
      targets.some((target) => target === action || target === `#${id ?? ''}`);
    return Object.entries(this.scheme.pad).find(presses)?.[0];
  };

  /** Answers whether the game used it. */
  private key(name: string): boolean {
    const session = this.session();
    return Boolean(session?.open && session.act((game) => game.key(name)));
  }

  private pressShortcut(button: PadButton, scope: HTMLElement): boolean {
    for (const target of this.scheme.pad[button] ?? []) {
      const byId = target.length > 1 && target.startsWith('#');
      const control = scope.querySelector<HTMLElement>(byId ? `button${target}` : `[data-key="${target}"]`);
      if (!control) continue;
      if (byId) control.click();
      else this.key(target);
      return true;
    }
    return (button === 'B' || button === 'Start') && this.key('escape');
  }

  /** With no control in focus, A is Enter; where that does nothing it finds a control, and presses a lone one. */
  private confirm(scope: HTMLElement): void {
    const focused = this.roving.focused();
    if (focused) {
      focused.click();
      return;
    }
    const controls = controlsIn(scope);
    if (!controls.some((control) => control.dataset.key === 'enter') && this.key('enter')) return;
    this.roving.enter();
    if (controls.length === 1 && scope.role?.endsWith('dialog')) controls[0]?.click();
  }

  private nudge(by: number): boolean {
    const slider = document.activeElement;
    if (!(slider instanceof HTMLElement) || slider.role !== 'slider') return false;
    const share = Number(slider.style.getPropertyValue('--fraction')) + by * NUDGE;
    const typed = String(Math.round(Math.min(Math.max(share, 0), 1) * SLIDER_STEPS));
    this.session()?.act((game) => game.type(slider.id, typed));
    return true;
  }
}

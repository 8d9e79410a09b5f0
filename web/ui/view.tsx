import { render } from 'preact';
import { controls } from '../controls/settings';
import { Element } from './elements';
import { Focus } from './focus';
import type { UiActions, UiNode } from './tree';

/** Shows a game's UI tree. Changes wait for flush(), since showing them may call back into the game. */
export class UiView {
  /** Called once a new tree is in the page, before the focus is placed. */
  onRender: (() => void) | undefined;
  private readonly focus: Focus;
  private readonly pictures = new Map<string, ImageData | undefined>();
  private actions: UiActions | undefined;
  private tree: UiNode | undefined;
  private treeChanged = false;
  private gauges: number[] | undefined;
  /** Each element that has a gauge, and the value that it shows. */
  private gauged = new Map<HTMLElement, number | undefined>();

  constructor(private readonly root: HTMLElement) {
    this.focus = new Focus(root);
    controls.subscribe(() => {
      this.treeChanged = true; // its hints have
      this.flush();
    });
  }

  connect(actions: UiActions): void {
    this.actions = {
      press: actions.press,
      type: (id, text) => {
        this.treeChanged = true; // if the game refuses the edit its tree is the same, yet the input is not
        actions.type(id, text);
      },
      picture: (name) => {
        if (!this.pictures.has(name)) this.pictures.set(name, actions.picture(name));
        return this.pictures.get(name);
      },
    };
  }

  setTree(json: string): void {
    this.tree = JSON.parse(json) as UiNode;
    this.treeChanged = true;
  }

  setGauges(gauges: Float32Array): void {
    this.gauges = Array.from(gauges);
  }

  flush(): void {
    const { tree, actions, gauges } = this;
    if (this.treeChanged && tree && actions) {
      this.treeChanged = false;
      this.focus.across(() => {
        render(<Element node={tree} actions={actions} />, this.root);
        this.onRender?.();
      });
      this.findGauges();
    }
    this.gauges = undefined;
    if (gauges) this.showGauges(gauges);
  }

  moveFocus(by: 1 | -1): boolean {
    return this.focus.move(by);
  }

  private findGauges(): void {
    const before = this.gauged;
    const elements = this.root.querySelectorAll<HTMLElement>('[data-gauge]');
    this.gauged = new Map([...elements].map((element) => [element, before.get(element)]));
    for (const element of before.keys())
      if (!this.gauged.has(element)) element.style.removeProperty('--fraction');
  }

  private showGauges(gauges: number[]): void {
    for (const [element, shown] of this.gauged) {
      const value = gauges[Number(element.dataset.gauge)] ?? 0;
      if (value === shown) continue;
      this.gauged.set(element, value);
      element.style.setProperty('--fraction', String(value));
      if (element.matches('[role=meter], [role=slider]'))
        element.setAttribute('aria-valuenow', String(Math.round(value * 100)));
    }
  }
}

// The UI renderer and the input routing with no game behind them: ui.spec.ts plays the game's part.

import { followInputDevice, listenToKeys, tamePointer } from '../../web/shell/input';
import '../../web/styles/shell.css';
import type { UiNode } from '../../web/ui/tree';
import { UiView } from '../../web/ui/view';

declare global {
  interface Window {
    show: (tree: UiNode | undefined, gauges?: number[]) => void;
    /** Everything that a game would have been told. */
    heard: string[];
  }
}

document.documentElement.dataset.state = 'ready';
const stage = document.body.appendChild(Object.assign(document.createElement('main'), { id: 'shell-stage' }));
stage.style.cssText = '--px: 2px; left: 40px; top: 10px; width: 640px; height: 360px';
const view = new UiView(stage.appendChild(Object.assign(document.createElement('div'), { id: 'shell-ui' })));

function hear(what: string): void {
  window.heard.push(what);
  view.flush();
}

window.heard = [];
window.show = (tree, gauges = []) => {
  if (tree) view.setTree(JSON.stringify(tree));
  view.setGauges(new Float32Array(gauges));
  view.flush();
};

view.connect({
  press: (id) => {
    hear(`press ${id}`);
  },
  type: (id, text) => {
    hear(`type ${id} ${text}`);
  },
  picture: (name) => {
    window.heard.push(`picture ${name}`);
    return new ImageData(new Uint8ClampedArray([255, 0, 0, 255, 0, 0, 255, 255]), 2, 1);
  },
});
listenToKeys({
  listening: () => true,
  key: (name) => {
    hear(`key ${name}`);
    return name !== 'down' && name !== 'up';
  },
  moveFocus: (by) => view.moveFocus(by),
});
followInputDevice();
tamePointer(stage);

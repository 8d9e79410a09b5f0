import { element } from '../shell/dom';

/** Scrolls the drawer to the top of a page that has just been turned to, and to what the guide points at. */
export function scrollDrawer(): void {
  const root = element('shell-ui', HTMLElement);
  let page: string | undefined;
  let pointed: Element | null | undefined;
  new MutationObserver(() => {
    const leaf = root.querySelector('.leaf');
    if (leaf?.className !== page) leaf?.scrollTo(0, 0);
    page = leaf?.className;

    const latest = leaf?.querySelector('.pointed');
    if (latest !== pointed) latest?.scrollIntoView({ block: 'nearest' });
    pointed = latest;
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['class'] });
}

// Each kind of node as an HTML element. Text only ever becomes text nodes and attributes.

import { h, type VNode } from 'preact';
import { hintFor, keyCap, withKeys } from '../controls/hints';
import { linkAddress } from '../shell/links';
import { SLIDER_STEPS, type Kind, type UiActions, type UiNode } from './tree';

interface Plain {
  tag: string;
  attributes?: Record<string, string | number>;
}

const PLAIN_KINDS = {
  panel: { tag: 'div' },
  dialog: { tag: 'div', attributes: { role: 'dialog', tabIndex: -1 } },
  text: { tag: 'p' },
  span: { tag: 'span' },
  meter: { tag: 'div', attributes: { role: 'meter' } },
  list: { tag: 'ul' },
  item: { tag: 'li' },
  table: { tag: 'table' },
  row: { tag: 'tr' },
  cell: { tag: 'td' },
  headerCell: { tag: 'th', attributes: { scope: 'col' } },
  live: { tag: 'div', attributes: { role: 'status' } },
  news: { tag: 'div', attributes: { role: 'log' } },
  alarm: { tag: 'div', attributes: { role: 'log', 'aria-live': 'assertive' } },
  application: { tag: 'div', attributes: { role: 'application', tabIndex: -1 } },
} satisfies Partial<Record<Kind, Plain>>;

/** Elements that may bear a name only once they have a role. */
const NAMELESS_KINDS: readonly Kind[] = ['panel', 'text', 'span'];

function placement({ anchor }: UiNode): { className?: string; style?: Record<string, number> } {
  if (!anchor) return {};
  const [x, y, width, height] = anchor;
  if (width === 0 && height === 0) return { className: 'ui-at', style: { '--x': x, '--y': y } };
  return { className: 'ui-over', style: { '--x': x, '--y': y, '--width': width, '--height': height } };
}

/** The browser's own tip, which would only cover a page's. */
function titleOf({ kind, tip, refusal, label }: UiNode): string | undefined {
  if (tip !== undefined) return undefined;
  return refusal ?? (['dialog', 'table', 'application'].includes(kind) ? undefined : label);
}

/** A tip takes the place of the browser's own, so it also gives the reason for a refusal. */
function descriptionOf({ tip, refusal }: UiNode): string | undefined {
  return tip && [withKeys(tip), refusal].filter(Boolean).join('\n');
}

/** Only a game's own words ask for this: what a player wrote stays as it is. */
function textOf({ text, classes }: UiNode): string | undefined {
  return text && classes?.includes('names-keys') ? withKeys(text) : text;
}

function commonAttributes(node: UiNode) {
  const { className, style } = placement(node);
  const kind = node.kind === 'headerCell' ? 'cell' : node.kind;
  return {
    id: node.id,
    class: [`ui-${kind}`, className, node.classes].filter(Boolean).join(' '),
    style,
    title: titleOf(node),
    'aria-description': descriptionOf(node),
    'aria-label': node.label,
    'data-gauge': node.gauge,
    'data-autofocus': node.autofocus,
  };
}

/** A child without an id is matched by its place among its own kind, so others may come and go around it. */
function childElements({ children = [] }: UiNode, actions: UiActions): VNode[] {
  const seen = new Map<string, number>();
  return children.map((child) => {
    const family = child.id === undefined ? child.kind : `#${child.id}`;
    const place = seen.get(family) ?? 0;
    seen.set(family, place + 1);
    return <Element key={`${family} ${place}`} node={child} actions={actions} />;
  });
}

interface Props {
  node: UiNode;
  actions: UiActions;
}

function Button({ node, actions }: Props) {
  const hint = hintFor(node.key, (node.key ?? node.text) && node.id); // a bare sign has no room for one
  return (
    <button
      {...commonAttributes(node)}
      type="button"
      aria-disabled={node.refusal === undefined ? undefined : true}
      aria-pressed={node.pressed}
      aria-keyshortcuts={node.key === 'escape' ? 'Escape' : node.key && keyCap(node.key)}
      data-key={node.key}
      onClick={() => {
        actions.press(node.id ?? '');
      }}
    >
      {hint !== undefined && (
        <kbd class="ui-key" aria-hidden="true">
          {hint}
        </kbd>
      )}
      {node.text !== undefined && <span class="ui-label">{node.text}</span>}
      {childElements(node, actions)}
    </button>
  );
}

function Input({ node, actions }: Props) {
  const id = node.id ?? '';
  const field = {
    ...commonAttributes(node),
    value: node.text ?? '',
    maxLength: node.maxLength,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      actions.type(id, currentTarget.value);
    },
  };
  if (node.level) return <textarea {...field} rows={node.level} />;
  return (
    <input
      {...field}
      type="text"
      autocomplete="off"
      autocorrect="off"
      spellcheck={false}
      enterkeyhint="done"
      onFocus={(event) => {
        event.currentTarget.select(); // typing replaces a suggested value
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
        event.preventDefault(); // or it would also press whichever button takes the focus next
        actions.press(id);
      }}
    />
  );
}

function Slider({ node, actions }: Props) {
  const follow = (track: HTMLElement, clientX: number) => {
    const { left, width } = track.getBoundingClientRect();
    const fraction = Math.min(Math.max((clientX - left) / width, 0), 1);
    actions.type(node.id ?? '', String(Math.round(fraction * SLIDER_STEPS)));
  };
  return (
    <div
      {...commonAttributes(node)}
      role="slider"
      aria-valuetext={node.text}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId, clientX }) => {
        currentTarget.setPointerCapture(pointerId);
        follow(currentTarget, clientX);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) follow(currentTarget, clientX);
      }}
    />
  );
}

function Picture({ node, actions }: Props) {
  const pixels = actions.picture(node.source ?? '');
  const paint = (canvas: HTMLCanvasElement | null) => {
    if (!canvas || canvas.dataset.picture === node.source) return;
    canvas.dataset.picture = node.source;
    canvas.width = pixels?.width ?? 0;
    canvas.height = pixels?.height ?? 0;
    // A hint to keep these small canvases off the GPU, where each would be a layer and could be lost.
    if (pixels) canvas.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  };
  const common = commonAttributes(node);
  return (
    <canvas
      {...common}
      style={{ ...common.style, '--columns': pixels?.width ?? 0, '--rows': pixels?.height ?? 0 }}
      role={node.label === undefined ? undefined : 'img'}
      aria-hidden={node.label === undefined ? true : undefined}
      tabIndex={node.tip ? 0 : undefined}
      ref={paint}
    />
  );
}

function plainOf(node: UiNode, kind: keyof typeof PLAIN_KINDS | 'heading' | 'link'): Plain {
  if (kind === 'heading') return { tag: `h${node.level ?? 2}` };
  if (kind === 'link') return { tag: 'a', attributes: { href: linkAddress(node.source ?? '') } };
  const plain: Plain = PLAIN_KINDS[kind];
  const needsRole = node.label !== undefined && NAMELESS_KINDS.includes(kind);
  return needsRole ? { ...plain, attributes: { role: 'group' } } : plain;
}

export function Element(props: Props) {
  const { node, actions } = props;
  if (node.kind === 'button') return <Button {...props} />;
  if (node.kind === 'input') return <Input {...props} />;
  if (node.kind === 'slider') return <Slider {...props} />;
  if (node.kind === 'picture') return <Picture {...props} />;
  const { tag, attributes } = plainOf(node, node.kind);
  // A list that takes the focus scrolls by the arrow keys, and a word that takes it shows its tip.
  const tabIndex = node.autofocus || node.tip ? 0 : undefined;
  return h(
    tag,
    { ...commonAttributes(node), tabIndex, ...attributes },
    textOf(node),
    childElements(node, actions),
  );
}

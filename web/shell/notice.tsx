import { render, type ComponentChildren } from 'preact';
import { element } from './dom';
import { notices, type Notice, type NoticeName } from './words';

interface Extras {
  /** Shows a bar, filled this far. */
  progress?: number;
  /** Small print: the cause, for a bug report. */
  detail?: string;
  /** What the button does, if not to load the page again. */
  onAction?: () => void;
  /** Whatever follows the button. */
  children?: ComponentChildren;
}

function reload(): void {
  location.reload();
}

/** A phone that turns on its side, with the page's icon on its screen. */
function Phone() {
  return (
    <div class="shell-phone">
      <img src={element('shell-icon', HTMLLinkElement).href} alt="" />
    </div>
  );
}

function NoticeCover({ name, detail, progress, children, onAction = reload }: Extras & { name: NoticeName }) {
  const { title, text, action }: Notice = notices[name];
  return (
    <div
      class="shell-cover"
      data-notice={name}
      role="alertdialog"
      aria-labelledby="shell-title"
      aria-describedby="shell-text"
      tabIndex={-1}
    >
      {(name === 'upright' || name === 'narrow') && <Phone />}
      <h1 id="shell-title">{title}</h1>
      <p id="shell-text">{text}</p>
      {progress !== undefined && (
        <div
          class="shell-fuse"
          role="progressbar"
          aria-label="Downloading"
          aria-valuenow={Math.round(progress * 100)}
          style={{ '--fraction': progress }}
        />
      )}
      {action !== undefined && (
        <button type="button" onClick={onAction}>
          {action}
        </button>
      )}
      {detail !== undefined && <p class="shell-detail">{detail}</p>}
      {children}
    </div>
  );
}

/** Covers the game with one of the shell's own messages, or uncovers it. */
export function showNotice(name: NoticeName | undefined, extras: Extras = {}): void {
  const holder = element('shell-notice', HTMLElement);
  for (const id of ['shell-stage', 'shell-loading']) element(id, HTMLElement).inert = name !== undefined;
  render(name && <NoticeCover key={name} name={name} {...extras} />, holder);
  // The cover takes the focus, not its button: a key meant for the game must not press that.
  if (!holder.contains(document.activeElement)) holder.querySelector<HTMLElement>('.shell-cover')?.focus();
}

export function showState(state: 'ready' | 'error'): void {
  document.documentElement.dataset.state = state;
}

export function showProgress(fraction: number): void {
  const bar = element('shell-progress', HTMLElement);
  bar.style.setProperty('--fraction', String(fraction));
  bar.setAttribute('aria-valuenow', String(Math.round(fraction * 100)));
}

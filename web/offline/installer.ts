import { offer } from '../menu/menu';
import { installPrompt, type InstallPrompt } from './start';
import { offers } from './words';

/** How this browser installs the app: by our button, by iOS's share sheet, by its own menu, or not from a frame. */
export type Way = 'installed' | 'button' | 'share' | 'menu' | 'framed';

/** Only iOS has `standalone`, with a touch screen. An iPad's name for itself is that of a Mac. */
function onIos(): boolean {
  return (
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    ('standalone' in navigator && navigator.maxTouchPoints > 1)
  );
}

function runsInstalled(): boolean {
  if ((navigator as { standalone?: boolean }).standalone) return true;
  return (
    !document.fullscreenElement &&
    matchMedia('(display-mode: fullscreen), (display-mode: standalone)').matches
  );
}

/** A-APP-1: offers the install on the title, where the browser allows one. */
export class Installer {
  private prompt: InstallPrompt | undefined;
  private installed = false;

  constructor(private readonly onChange: () => void) {
    void installPrompt.then((prompt) => this.hold(prompt));
    addEventListener('beforeinstallprompt', (event) => this.hold(event as InstallPrompt));
    addEventListener('appinstalled', () => {
      this.installed = true;
      this.hold(undefined);
    });
    this.showOffer();
  }

  get way(): Way {
    if (window !== top) return 'framed';
    if (this.prompt) return 'button';
    if (this.installed || runsInstalled()) return 'installed';
    return onIos() ? 'share' : 'menu';
  }

  readonly install = (): void => {
    this.prompt?.prompt().catch(() => undefined);
    this.hold(undefined);
  };

  private hold(prompt: InstallPrompt | undefined): void {
    this.prompt = prompt;
    this.showOffer();
    this.onChange();
  }

  private showOffer(): void {
    const press = this.way === 'button' ? this.install : 'app';
    offer(
      'install',
      this.way === 'button' || this.way === 'share' ? { text: offers.install, press } : undefined,
    );
  }
}

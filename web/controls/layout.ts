// What is printed on the player's keys.

const lettered = (letters: string) => letters.replace(/./g, 'Key$& ');

/** The keys that layouts differ on, row by row. */
const PLACES =
  `Minus Equal ${lettered('QWERTYUIOP')}BracketLeft BracketRight ${lettered('ASDFGHJKL')}Semicolon Quote ${lettered('ZXCVBNM')}Comma Period Slash`.split(
    ' ',
  );

/** QWERTY, QWERTZ, AZERTY, Dvorak and Russian, so that one telling key gives the rest. */
const COMMON_LAYOUTS = [
  "-=qwertyuiop[]asdfghjkl;'zxcvbnm,./",
  'ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-',
  ')=azertyuiop^$qsdfghjklmùwxcvbn,;:!',
  "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
  '-=йцукенгшщзхъфывапролджэячсмитьбю.',
].map((signs) => new Map(PLACES.map((place, index) => [place, signs.charAt(index)])));

export class Layout {
  /** For each place: what is known, over the common layout that fits it best. */
  printed: ReadonlyMap<string, string> = COMMON_LAYOUTS[0] ?? new Map();
  private known = new Map<string, string>();

  /** Takes a key that was pressed alone. Answers whether that was news. */
  learn(place: string, key: string): boolean {
    const sign = key.toLowerCase();
    if (sign.length !== 1 || /^(Digit|Numpad|Space|$)/.test(place)) return false;
    const news = this.printed.get(place) !== sign;
    this.known.set(place, sign);
    if (!news) return false;

    // A common layout that has this key is taken to be in use, and whatever gainsays it to be from before a switch.
    const fit = (layout: Map<string, string>) => [...this.known].filter(([at, is]) => layout.get(at) === is);
    const fitting = place.startsWith('Key') ? COMMON_LAYOUTS.filter((each) => each.get(place) === sign) : [];
    const [best] = fitting.sort((a, b) => fit(b).length - fit(a).length);
    if (best) this.known = new Map(fit(best));
    this.printed = new Map([...(best ?? this.printed), ...this.known]);
    return true;
  }

  /** Takes the whole layout, from a browser that tells. */
  adopt(signs: ReadonlyMap<string, string>): void {
    this.known = new Map([...signs].filter(([place]) => !place.startsWith('Digit')));
    this.printed = new Map([...this.printed, ...this.known]);
  }
}

import { GamePage } from './game-page.ts';

/** The canvas is drawn only when asked. */
export const HELD_QUERY = '?test&redraw=Infinity';

/** A game in a folder of the site, with its clock held. */
export abstract class HeldPage extends GamePage {
  protected abstract readonly folder: string;

  override async visit(query = HELD_QUERY): Promise<void> {
    await this.page.goto(`./${this.folder}/${query}`);
  }

  override async open(query = HELD_QUERY): Promise<void> {
    await super.open(query);
    await this.hold();
  }

  /** For staging: it does not need the button to be in reach. */
  async press(...ids: string[]): Promise<void> {
    for (const id of ids) await this.page.locator(`#${id}`).dispatchEvent('click');
  }
}

// For a player who would rather not hold a button. Nothing here touches the page.

/** One press begins a hold, and the next ends it. */
export class Latch {
  on = false;
  private wasDown = false;

  /** While it is not `allowed`, the button is held for just as long as it is down. */
  follow(down: boolean, allowed: boolean): boolean {
    const pressed = down && !this.wasDown;
    this.wasDown = down;
    this.on = allowed && this.on !== pressed;
    return allowed ? this.on : down;
  }
}

// What vite.config.ts gives to a page's script.

declare const VERSION: string;
declare const PLAYTEST_MAIL: string;
/** The shared boards' address, ending in a slash. It is empty on a site that has none. */
declare const BOARD_URL: string;
declare const WASM_BYTES: Readonly<
  Record<'firelight' | 'firelight-annex' | 'firelight-cues' | 'candles' | 'afterglass' | 'clerk', number>
>;
declare const GAMENET: Readonly<
  { models: string } & Record<'module' | 'runtime', { bytes: number; sha256: string }>
>;

/** From shell.html: fetches the page's scripts past the HTTP cache, then loads it again. */
declare function reloadAfresh(): Promise<void>;

declare module '@wasm/*.js' {
  const createModule: import('../shell/bridge').ModuleFactory;
  export default createModule;
}

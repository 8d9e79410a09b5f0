// G-WEB-7: where the site finds GameNet's models.

export const MODELS_FOLDER = 'models/';

/** Stands for the site's own address, which a build does not know. */
const SITE = new URL('https://site.invalid/');

/** The address of the models' folder: a whole one, or one relative to the site. It ends in a slash. */
export function modelBase(setting = process.env.FIRELIGHT_MODEL_URL): string {
  if (!setting) return MODELS_FOLDER;
  const url = URL.parse(setting, SITE.href);
  if (!url || !/^https?:$/.test(url.protocol) || /[?#]|^\/\//.test(setting)) {
    throw new Error(
      `FIRELIGHT_MODEL_URL is "${setting}". It must name a folder, such as https://example.com/models/.`,
    );
  }
  return setting.replace(/\/?$/, '/');
}

/** The other host that the content security policy must then allow, if there is one. */
export function modelOrigin(base = modelBase()): string | undefined {
  const { origin } = new URL(base, SITE);
  return origin === SITE.origin ? undefined : origin;
}

/** Where Afterglass's playtest letters go. Empty, its Records offer no letter. */
export function playtestMail(setting = process.env.FIRELIGHT_PLAYTEST_MAIL ?? ''): string {
  if (setting === '' || /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(setting)) return setting;
  throw new Error(
    `FIRELIGHT_PLAYTEST_MAIL is "${setting}". It must be one address, such as name@example.com.`,
  );
}

/**
 * A link to another page of the site. Some hosts, itch.io among them, refuse a folder's address: a page that
 * was opened by its file's name therefore leads on to the others by theirs.
 */
export function linkAddress(address: string, here = location.pathname): string {
  return here.endsWith('/index.html') && /^[\w./-]*\/$/.test(address) ? `${address}index.html` : address;
}

import { main, note } from '../setup/process.js';
import { parseOptions } from '../scripts/options.ts';
import { buildSite, siteFolder } from '../scripts/site.ts';

await main(async () => {
  parseOptions('npm run build', {});
  await buildSite();
  note(`The site is in ${siteFolder}`);
});

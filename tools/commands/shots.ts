import { handOver, main } from '../setup/process.js';
import { buildSite } from '../scripts/site.ts';

await main(async () => {
  await buildSite();
  return handOver(process.execPath, ['tools/shots/main.ts', ...process.argv.slice(2)]);
});

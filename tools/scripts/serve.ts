// Serves an already built site on loopback, for the browser tests.

import { main } from '../setup/process.js';
import { parseOptions, parsePort } from './options.ts';
import { serve } from './server.ts';
import { siteFolder } from './site.ts';

await main(async () => {
  const { values } = parseOptions('node tools/scripts/serve.ts [--port N] [--folder DIR] [--base /PATH/]', {
    options: {
      port: { type: 'string', default: '0' },
      folder: { type: 'string', default: siteFolder },
      base: { type: 'string', default: '/' },
    },
  });
  const site = await serve(values.folder, { port: parsePort(values.port), base: values.base });
  console.log(site.url);
});

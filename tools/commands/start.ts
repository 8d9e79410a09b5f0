import { main } from '../setup/process.js';
import { parseOptions, parsePort } from '../scripts/options.ts';
import { networkUrls, serve } from '../scripts/server.ts';
import { buildSite, siteFolder } from '../scripts/site.ts';

const USUAL_PORTS = { port: 8080, sparePorts: 20 };
const EVERY_INTERFACE = { host: '0.0.0.0' };

await main(async () => {
  const { values } = parseOptions('npm start -- [--port N] [--host]', {
    options: { port: { type: 'string' }, host: { type: 'boolean' } },
  });
  const ports = values.port === undefined ? USUAL_PORTS : { port: parsePort(values.port) };

  await buildSite();
  const site = await serve(siteFolder, {
    ...ports,
    developing: true,
    ...(values.host ? EVERY_INTERFACE : {}),
  });

  console.log(`\nFirelight is at ${site.url}`);
  if (values.host) {
    for (const url of networkUrls(site.port)) console.log(`From a phone on the same network: ${url}`);
  } else {
    console.log('To play from a phone on the same network: npm start -- --host');
  }
  console.log('Ctrl+C stops the server.');
});

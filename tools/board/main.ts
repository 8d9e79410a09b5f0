// The server alone, as it is deployed. `npm run board` also builds the referee, and starts a database.

import { main } from '../setup/process.js';
import { serveUntilStopped } from './server.ts';
import { readSettings } from './settings.ts';

await main(() => serveUntilStopped(readSettings()));

import path from 'node:path';
import { serveUntilStopped } from '../board/server.ts';
import { readSettings } from '../board/settings.ts';
import { build } from '../scripts/cmake.ts';
import { startMongod } from '../scripts/mongod.ts';
import { announce, main, note, projectRoot } from '../setup/process.js';

const DATA_FOLDER = process.env.BOARD_DATA || path.join(projectRoot, '.board');

const buildReferee = () => build('web', 'referee-module');
const hint = (url: string) =>
  `To play on them: FIRELIGHT_BOARD_URL=${url} npm start\nCtrl+C stops the server.`;

await main(async () => {
  if (process.argv[2] === '--build') return buildReferee();
  const settings = readSettings();
  await buildReferee();
  if (settings.databaseUri) return serveUntilStopped(settings, hint);

  announce(`Starting MongoDB on ${DATA_FOLDER}`);
  const mongod = await startMongod(DATA_FOLDER);
  note(`More copies of the server can use it: MONGODB_URI=${mongod.uri}`);
  await serveUntilStopped({ ...settings, databaseUri: mongod.uri }, hint).finally(() => mongod.stop());
});

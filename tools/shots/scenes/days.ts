// The day and the village.

import { chain, dayBefore, press, type Scene, send, sleepless, wait } from './steps.ts';

const PLACES = ['gate', 'well', 'smithy', 'cottage', 'inn', 'chapel', 'hall'];
const CARCASS = { stranger: { standing: 'dead' }, hunter: { carcass: true }, window: { boards: 0 } };

const lane = (...known: string[]) =>
  chain(dayBefore(3, { later: { village: { known } } }), send('scavenge'), wait(2));

const visit = (place: string): [string, Scene] => [
  `village-${place}`,
  chain(
    lane(...PLACES.filter((other) => other !== place)),
    send(`visit${place.charAt(0).toUpperCase()}${place.slice(1)}`),
    wait(3),
  ),
];

export const DAYS: Record<string, Scene> = {
  'day-before-2': dayBefore(2),
  'day-before-3': chain(dayBefore(3), send('chop'), send('checkTraps'), send('sitWithHer')),
  'day-before-4': chain(dayBefore(4, CARCASS, sleepless(1)), send('hunt')),
  'day-before-5': chain(dayBefore(5), ...['chop', 'hunt', 'hunt', 'checkTraps', 'sleep', 'chop'].map(send)),
  'day-fatal': chain(dayBefore(5, sleepless(3)), press('nightfall'), wait(1)),
  'village-lane': lane(),
  'village-lane-known': lane('gate', 'well', 'inn', 'smithy', 'chapel'),
  ...Object.fromEntries(PLACES.map(visit)),
};

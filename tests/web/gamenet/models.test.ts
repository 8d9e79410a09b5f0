import { expect, test } from 'vitest';
import { modelBase, modelOrigin } from '../../../web/site/models';

test.each([
  ['', 'models/', undefined],
  ['weights', 'weights/', undefined],
  ['/shared/models/', '/shared/models/', undefined],
  ['https://models.test:8443/v2', 'https://models.test:8443/v2/', 'https://models.test:8443'],
])('G-WEB-7: the setting %j is the folder %j', (setting, base, origin) => {
  expect(modelBase(setting)).toBe(base);
  expect(modelOrigin(base)).toBe(origin);
});

test.each(['ftp://models.test/', 'https://', 'https://models.test/?v=2', '//models.test/'])(
  'G-WEB-7: the setting %j stops the build',
  (setting) => expect(() => modelBase(setting)).toThrow('FIRELIGHT_MODEL_URL'),
);

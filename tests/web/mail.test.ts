import { expect, test } from 'vitest';
import { mailLink } from '../../web/shell/device';
import { playtestMail } from '../../web/site/mail';

test('the playtest address is one address or none, and a bad one is named', () => {
  expect(playtestMail('')).toBe('');
  expect(playtestMail('a.b+c@example.com')).toBe('a.b+c@example.com');
  for (const bad of ['nobody', 'a@example.com, b@example.com', 'a@example.com?cc=b'])
    expect(() => playtestMail(bad)).toThrow(bad);
});

test('a player’s words stay in the body of a letter', () => {
  const { pathname, searchParams } = new URL(mailLink('a@example.com', 'Keep #1', 'yes &cc=b\n100%'));
  expect([pathname, ...searchParams]).toEqual([
    'a@example.com',
    ['subject', 'Keep #1'],
    ['body', 'yes &cc=b\r\n100%'],
  ]);
});

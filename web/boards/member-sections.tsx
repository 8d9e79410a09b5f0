// The Account page's parts for a player who has joined.

import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Button, Buttons, Note } from '../menu/controls';
import { Status } from '../progress/status';
import type { Bytes } from '../progress/trays';
import { untilReload, useErrand } from '../progress/use-errand';
import { keepAccount, type Account } from './account';
import { deliveries, forgetRuns, send } from './courier';
import { InitialsField, UNSIGNED } from './fields';
import { bringIn, poolProgress } from './pooling';
import { server } from './server';
import { saidOf } from './use-answer';
import { useWatched } from './watched';
import { accountWords as words } from './words';

/** The code is hidden until it is asked for, since the screen may be seen by others. */
export function CodeSection({ member: { code, initials }, fresh }: { member: Account; fresh: boolean }) {
  const [revealed, reveal] = useState(fresh);
  const [typed, setTyped] = useState(initials === UNSIGNED ? '' : initials);
  const wanted = typed || UNSIGNED;
  const { said, busy, run } = useErrand(saidOf);
  const copy = () =>
    run('', async () => {
      try {
        await navigator.clipboard.writeText(code);
        return { text: words.copied };
      } catch {
        return { text: words.notCopied, trouble: true };
      }
    });
  const rename = () =>
    run(words.working, async () => {
      await server.rename(code, wanted);
      keepAccount({ code, initials: wanted });
      return { text: words.renamed };
    });
  return (
    <section>
      <h2>{words.joinedAs(initials)}</h2>
      <Note>{words.codeAbout}</Note>
      <div class="menu-row">
        <code id="account-code-shown" role="status">
          {revealed ? code : code.replace(/\w/g, '*')}
        </code>
        <Button id="account-reveal" primary={fresh} onPress={revealed ? copy : () => reveal(true)}>
          {revealed ? words.copyCode : words.showCode}
        </Button>
      </div>
      <InitialsField value={typed} onChange={setTyped} onEnter={rename}>
        <Button id="account-rename" disabled={busy || wanted === initials} onPress={rename}>
          {words.rename}
        </Button>
      </InitialsField>
      <Status id="account-said" said={said} />
    </section>
  );
}

/** Whoever has just signed in came for their progress, so it is merged unasked. */
export function ProgressSection({ mergeAtOnce }: { mergeAtOnce: boolean }) {
  const { waiting, stalled, fates } = useWatched(deliveries);
  const [pool, setPool] = useState<Bytes | undefined>(undefined);
  const { said, busy, run } = useErrand(saidOf);
  const merge = async (news: Bytes) => {
    if (await bringIn(news)) return untilReload();
    setPool(undefined);
    return { text: words.upToDate };
  };
  const compare = (merges: boolean) =>
    run(words.pooling, async () => {
      void send();
      const news = await poolProgress();
      setPool(news);
      if (!news) return { text: words.upToDate };
      return merges ? merge(news) : { text: words.news };
    });
  useEffect(() => compare(mergeAtOnce), []);
  const refusals = new Set([...fates.values()].flatMap((fate) => ('refusal' in fate ? [fate.refusal] : [])));

  return (
    <section>
      <h2>{words.progressTitle}</h2>
      <Note id="account-runs" live>
        {waiting > 0 ? words.waiting(waiting, stalled) : words.allSent}
      </Note>
      <Note id="account-refusals" live trouble>
        {[...refusals].join(' ')}
      </Note>
      <Note id="account-pooled" live trouble={said?.trouble}>
        {said?.text}
      </Note>
      <Button
        id="account-pool"
        primary={pool !== undefined}
        disabled={busy}
        onPress={() => (pool ? run(words.pooling, () => merge(pool)) : compare(false))}
      >
        {pool ? words.merge : words.compare}
      </Button>
    </section>
  );
}

export function LeaveSection({ member, onLeft }: { member: Account; onLeft: (farewell: string) => void }) {
  const { waiting } = useWatched(deliveries);
  const [asked, ask] = useState<'signOut' | 'erase' | undefined>(undefined);
  const { said, busy, run } = useErrand(saidOf);
  useLayoutEffect(() => {
    if (asked) document.getElementById('account-stay')?.scrollIntoView({ block: 'nearest' });
  }, [asked]);
  const leave = () =>
    run(words.working, async () => {
      if (asked === 'erase') await server.erase(member.code);
      keepAccount(undefined);
      if (asked === 'erase') await forgetRuns();
      onLeft(asked === 'erase' ? words.erased : words.signedOut);
      return undefined;
    });
  return (
    <section>
      <h2>{words.leaveTitle}</h2>
      <Note live trouble={asked !== undefined}>
        {asked ? words[`${asked}Question`] : words.leaveAbout}{' '}
        {asked === 'signOut' && waiting > 0 && words.unsent}
      </Note>
      <Buttons>
        {(['signOut', 'erase'] as const).map((way) => {
          // A second press in the same place says no.
          const stays = asked === way;
          const id = asked ? (stays ? 'stay' : 'leave') : way;
          return (
            <Button
              key={way}
              id={`account-${id}`}
              disabled={busy}
              onPress={asked && !stays ? leave : () => ask(stays ? undefined : way)}
            >
              {stays ? words.stay : words[asked ?? way]}
            </Button>
          );
        })}
      </Buttons>
      <Status id="account-leaving" said={said} />
    </section>
  );
}

import { useState } from 'preact/hooks';
import { Button, Note } from '../menu/controls';
import { Status } from '../progress/status';
import { useErrand } from '../progress/use-errand';
import type { Account } from './account';
import { deliveries } from './courier';
import { CodeField, codeIn, InitialsField, UNSIGNED } from './fields';
import { server } from './server';
import { saidOf } from './use-answer';
import { usualInitials } from './usual';
import { useWatched } from './watched';
import { accountWords as words } from './words';

export function JoinSection({ onJoined }: { onJoined: (joined: Account, fresh: boolean) => void }) {
  const { waiting } = useWatched(deliveries);
  const [initials, setInitials] = useState(usualInitials);
  const [typed, setTyped] = useState('');
  const joining = useErrand(saidOf);
  const signing = useErrand(saidOf);
  const busy = joining.busy || signing.busy;

  const join = () =>
    joining.run(words.working, async () => {
      onJoined(await server.join(initials || UNSIGNED), true);
      return undefined;
    });
  const signIn = () =>
    signing.run(words.working, async () => {
      const code = codeIn(typed);
      if (!code) return { text: words.needCode, trouble: true };
      onJoined({ code, initials: (await server.signIn(code)).initials }, false);
      return undefined;
    });

  return (
    <>
      <h2>{words.joinTitle}</h2>
      <Note>
        {words.joinAbout} {waiting > 0 && words.willEnter(waiting)}
      </Note>
      <InitialsField value={initials} onChange={setInitials} onEnter={join}>
        <Button id="account-join" primary disabled={busy} onPress={join}>
          {words.join}
        </Button>
      </InitialsField>
      <Status id="account-joining" said={joining.said} />
      <h2>{words.signInTitle}</h2>
      <CodeField value={typed} onChange={setTyped} onEnter={signIn}>
        <Button id="account-sign-in" disabled={busy} onPress={signIn}>
          {words.signIn}
        </Button>
      </CodeField>
      <Status id="account-signing" said={signing.said} />
    </>
  );
}

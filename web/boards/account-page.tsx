import { useLayoutEffect, useState } from 'preact/hooks';
import { Note } from '../menu/controls';
import type { Said } from '../progress/use-errand';
import { account, keepAccount, type Account } from './account';
import { JoinSection } from './join-section';
import { CodeSection, LeaveSection, ProgressSection } from './member-sections';
import { useWatched } from './watched';
import { accountWords as words } from './words';

export function AccountPage() {
  const member = useWatched(account);
  const [came, setCame] = useState<'joined' | 'signedIn' | undefined>(undefined);
  const [said, say] = useState<Said | undefined>(undefined);
  // The button that was pressed goes with its section.
  useLayoutEffect(() => {
    document.getElementById('site-sheet-page')?.scrollTo(0, 0);
    document.getElementById(came === 'joined' && member ? 'account-reveal' : 'menu-tab-account')?.focus();
  }, [member?.code]);

  const onJoined = (joined: Account, fresh: boolean) => {
    setCame(fresh ? 'joined' : 'signedIn');
    say(keepAccount(joined) ? undefined : { text: words.notStored, trouble: true });
  };
  return (
    <div id="account-page">
      <Note id="account-news" live trouble={said?.trouble}>
        {said?.text}
      </Note>
      {member ? (
        <div key={member.code}>
          <CodeSection member={member} fresh={came === 'joined'} />
          <ProgressSection mergeAtOnce={came === 'signedIn'} />
          <LeaveSection member={member} onLeft={(text) => say({ text })} />
        </div>
      ) : (
        <JoinSection onJoined={onJoined} />
      )}
    </div>
  );
}

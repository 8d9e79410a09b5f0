import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Note } from '../menu/controls';
import type { PageProps } from '../menu/page';
import { advice } from '../progress/advice';
import type { Said } from '../progress/use-errand';
import { outcomes } from '../progress/words';
import { account, keepAccount, lost, type Account } from './account';
import { JoinSection } from './join-section';
import { CodeSection, LeaveSection, ProgressSection } from './member-sections';
import { SIGNATURE, signatureBox } from './usual';
import { useWatched } from './watched';
import { accountWords as words } from './words';

export function AccountPage({ session }: PageProps) {
  const member = useWatched(account);
  const [came, setCame] = useState<'joined' | 'signedIn' | undefined>(undefined);
  const [said, say] = useState<Said | undefined>(undefined);
  // A live region reads out only what comes into it.
  useEffect(() => {
    if (advice.outcome) say({ text: outcomes[advice.outcome] });
    advice.outcome = undefined;
  }, []);
  // The button that was pressed goes with its section.
  useLayoutEffect(() => {
    document.getElementById('site-sheet-page')?.scrollTo(0, 0);
    document.getElementById(came === 'joined' && member ? 'account-reveal' : 'menu-tab-account')?.focus();
  }, [member?.code]);

  const onJoined = (joined: Account, fresh: boolean) => {
    setCame(fresh ? 'joined' : 'signedIn');
    say(keepAccount(joined) ? undefined : { text: words.notStored, trouble: true });
    if (signatureBox()?.value === '') session.act((game) => game.type(SIGNATURE, joined.initials));
  };
  return (
    <div id="account-page">
      <Note id="account-news" live trouble={said?.trouble}>
        {!member && lost.account ? words.deletedElsewhere : said?.text}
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

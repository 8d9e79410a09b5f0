import { useState } from 'preact/hooks';
import { candlesCard } from '../candles/card';
import { firelightCard } from '../firelight/card';
import { Button, Note } from '../menu/controls';
import type { PageProps, Visit } from '../menu/page';
import { element } from '../shell/dom';
import { download } from '../shell/files';
import { canShare, pngOf, share } from '../shell/sharing';
import { paintCard } from './paint';
import { asText } from './recap';
import { cardWords as words } from './words';
import './card.css';

function makeCard({ game, session }: Visit) {
  const style = game === 'candles' ? candlesCard : firelightCard;
  const recap = style.read();
  const query = new URLSearchParams(recap.query).toString();
  const address = location.host + location.pathname + (query && `?${query}`);
  // The canvas can be read only in the task that drew it.
  session.act((playing) => {
    playing.draw();
    session.present();
  });
  const card = paintCard(style, recap, element('canvas', HTMLCanvasElement), address);
  return {
    preview: card.toDataURL('image/jpeg'),
    file: pngOf(card, [game, recap.date, 'card.png'].filter(Boolean).join('-')),
    text: asText(style, recap, `${location.protocol}//${address}`),
    described: [recap.setting, recap.heading, recap.result, ...recap.remarks, ...recap.details]
      .filter(Boolean)
      .join('. '),
  };
}

/** Firelight's and Candles'. Afterglass paints its own. */
export function CardPage(props: PageProps) {
  const [{ preview, file, text, described }] = useState(() => makeCard(props));
  const [said, say] = useState('');
  const [uncopied, setUncopied] = useState(false);
  const save = () => {
    download(file.name, file);
    say(words.saved(file.name));
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      say(words.copied);
    } catch {
      say(words.notCopied);
      setUncopied(true);
    }
  };
  const shares = canShare(file);
  return (
    <div id="card-page">
      <img id="card-picture" src={preview} alt={described} />
      <div id="card-ways">
        {shares && (
          <Button id="card-share" primary onPress={() => void share(file, text).catch(save)}>
            {words.share}
          </Button>
        )}
        <Button id="card-save" primary={!shares} onPress={save}>
          {words.save}
        </Button>
        <Button id="card-copy" onPress={() => void copy()}>
          {words.copy}
        </Button>
        <Note id="card-said" live>
          {said}
        </Note>
        {uncopied && <textarea aria-label={words.text} readOnly rows={4} value={text} />}
      </div>
    </div>
  );
}

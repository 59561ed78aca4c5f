import { useState } from 'preact/hooks';
import { words } from '../words/index.ts';
import { Button } from './Button.tsx';
import { intoView } from './focus.ts';
import { Icon } from './Icon.tsx';

/** Says whether it worked. Plain HTTP has no clipboard, and an app's own browser may refuse it. */
export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

interface Props {
  text: string;
  url: string;
  label: string;
  class?: string;
}

/** Opens the phone's share sheet. That can fail unseen, so the message also appears, for copying. */
export function Share({ text, url, label, ...rest }: Props) {
  const [shown, setShown] = useState<{ message: string; copied?: boolean }>();
  const message = `${text}\n${url}`;
  const copyMessage = async () => setShown({ message, copied: await copy(message) });
  const share = () => {
    if (!navigator.share) return copyMessage();
    setShown({ message });
    navigator.share({ text, url }).catch(() => {});
  };
  const said = words.share;
  const open = shown?.message === message;
  const outcome =
    open &&
    (shown.copied === undefined ? said.orCopy : shown.copied ? said.copied : said.notCopied);
  return (
    <>
      <Button onClick={share} {...rest}>
        {label}
      </Button>
      {open && (
        <div class="to-copy" ref={intoView}>
          <textarea
            aria-label={said.message}
            readOnly
            rows={3}
            value={message}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="note" aria-hidden="true">
            {outcome}
          </p>
          <Button onClick={copyMessage}>{said.copy}</Button>
          <Button aria-label={words.close} onClick={() => setShown(undefined)}>
            <Icon name="clear" />
          </Button>
        </div>
      )}
      {/* A screen reader hears a live region only if it was there before its text. */}
      <p class="unseen" aria-live="polite">
        {outcome}
      </p>
    </>
  );
}

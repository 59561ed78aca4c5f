import { Button } from '../components/Button.tsx';
import { words } from '../words/index.ts';
import { draftOf, saveDraft } from './drafts.ts';
import { MergePad } from './MergePad.tsx';
import type { PadProps } from './props.ts';
import { TypePad } from './TypePad.tsx';

/** Where the player answers: by merging tiles, or by typing. */
export function AnswerPad({ opensTyped, ...props }: PadProps & { opensTyped?: boolean }) {
  const { moves, typing = opensTyped && !moves.length } = draftOf(props.draftId);
  const Pad = typing ? TypePad : MergePad;
  return (
    <Pad {...props}>
      <Button onClick={() => saveDraft(props.draftId, { typing: !typing })}>
        {typing ? words.pad.useTiles : words.pad.typeIt}
      </Button>
    </Pad>
  );
}

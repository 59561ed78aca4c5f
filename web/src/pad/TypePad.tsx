import type { RenderableProps } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { refuseHugePaste } from '../components/fields.ts';
import { announce } from '../components/focus.ts';
import { Maths } from '../components/Maths.tsx';
import { Progress } from '../components/Progress.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { useCall } from '../solver/useTask.ts';
import { say, words } from '../words/index.ts';
import { draftOf, saveDraft } from './drafts.ts';
import type { PadProps } from './props.ts';

/** Safari ends the composition before it reports the Enter that confirms it, with this key code. */
const IME_KEY_CODE = 229;

/** An ordinary field for an expression or a working, judged by the solver. */
export function TypePad(props: RenderableProps<PadProps>) {
  const { puzzle, draftId, onSolved, meter, news, above, tools = (rare) => rare, children } = props;
  const { text } = draftOf(draftId);
  const [stage, setStage] = useState<'writing' | 'submitted' | 'refused'>('writing');
  const task = useCall('check', [puzzle, text]);
  const judgement = task.found.value;
  const ruling = stage === 'submitted' ? judgement : undefined;
  useLayoutEffect(() => {
    if (ruling?.outcome !== 'correct') return;
    setStage('writing');
    onSolved(ruling.text ?? text, true);
  }, [ruling]);

  const enter = (event: KeyboardEvent) => {
    const confirmsIme = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (event.key !== 'Enter' || event.shiftKey || confirmsIme) return;
    // A line with an "=" may be one step of a working, so it also gets a next line.
    if (!/[=＝]/.test(text)) event.preventDefault();
    setStage('submitted');
  };
  const write = (next: string) => {
    if (next.replaceAll('\n', '') !== text.replaceAll('\n', '')) setStage('writing');
    // The Enter that ends a right answer arrives after the field has been emptied.
    saveDraft(draftId, { text: next.trim() && next });
  };
  const running = judgement?.value ? `= ${judgement.value}` : (!text && news) || '';
  const said = stage === 'refused' ? words.trouble.tooLong : ruling ? say(ruling.fact) : running;
  const { place } = ruling ?? {};
  const { score } = judgement ?? {};
  return (
    <>
      <div class="pad typed">
        <PuzzleCard puzzle={puzzle} meter={meter} />
        <textarea
          ref={announce}
          class="answer-field"
          aria-label={words.answers.yours}
          placeholder={words.pad.howToType}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          rows={Math.min(6, Math.max(2, text.split('\n').length))}
          value={text}
          onBeforeInput={refuseHugePaste(() => setStage('refused'))}
          onInput={(event) => write(event.currentTarget.value)}
          onKeyDown={enter}
        />
        <div role="status" class="said" data-refused={said !== running}>
          <Maths text={said} />{' '}
          {place && (
            <p class="place">
              {place.before}
              <mark>{place.at}</mark>
              {place.after}
            </p>
          )}
        </div>
        <div class="actions tools">
          <Button class="primary" onClick={() => setStage('submitted')}>
            {words.pad.check}
          </Button>
          {tools(children)}
        </div>
      </div>
      <Progress task={task} />
      {above?.(score && { ...score, answer: judgement?.text ?? text })}
    </>
  );
}

import { LONGEST_TEXT } from 'make10/words/limits';

/** Turns a huge paste away before the field lays it out, which would freeze the page. */
export const refuseHugePaste = (onRefuse: () => void) => (event: InputEvent) => {
  const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
  const kept = value.length - ((selectionEnd ?? 0) - (selectionStart ?? 0));
  if (!event.data || kept + event.data.length <= LONGEST_TEXT) return;
  event.preventDefault();
  onRefuse();
};

/** Gives a field the focus, so that typing replaces what it holds. */
export function enterField(field: HTMLInputElement) {
  field.focus();
  field.select();
}

/** A tap selects all that a field holds, so that typing replaces it. A second places the caret. */
export function selectOnTap(field: HTMLInputElement) {
  let tapped = false;
  const forget = () => {
    tapped = false;
  };
  field.addEventListener('input', forget);
  field.addEventListener('blur', forget);
  field.addEventListener('click', () => {
    const dragged = field.selectionStart !== field.selectionEnd;
    tapped = !tapped;
    if (tapped && !dragged) field.select();
  });
}

import { isRecordSaved } from '../../play/record.ts';
import { words } from '../../words/index.ts';

/** Says so while storage will not take the record. */
export const Unsaved = () => !isRecordSaved() && <p class="trouble">{words.play.notSaved}</p>;

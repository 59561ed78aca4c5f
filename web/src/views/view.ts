import type { ComponentChildren } from 'preact';
import type { Navigation } from '../parts/Link.tsx';

/** What every view is given. */
export interface ViewProps extends Navigation {
  /** The one-line summary of the rules in force, which opens their sheet. */
  rulesLine: ComponentChildren;
}

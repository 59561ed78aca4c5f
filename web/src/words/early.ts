// A script of its own, so small that it arrives long before the page's. It asks for the words that
// the page is likely to want, which saves a first visit a round trip.

import { type Language, languageFor } from './languages.ts';

/** Each language's first words, by their path in the site. */
declare const FILES: Record<Language, string>;

const link = document.createElement('link');
link.rel = 'modulepreload';
link.href = FILES[languageFor(navigator.languages)];
document.head.append(link);

// A script of its own, so small that it arrives long before the page's. It labels the form in the
// player's language, and asks for that language's file, which saves a first visit a round trip.

import { type FormLabels, labelForm } from '../shell.ts';
import { type Language, playersLanguage } from './languages.ts';

/** From the build: each language's labels, and the path of its file in the site. */
declare const BUILD: Record<Language, FormLabels & { locale: string; file: string }>;

const { locale, file, ...labels } = BUILD[playersLanguage()];
// The page's own script sets the language, and may have come first after all.
if (!document.querySelector('nav')) {
  document.documentElement.lang = locale;
  labelForm(labels);
  // The page's script imports it too, and deals with a failure.
  import(/* @vite-ignore */ new URL(file, location.href).href).catch(() => {});
}

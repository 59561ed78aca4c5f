import type { HtmlTagDescriptor, Plugin } from 'vite';
import { isEarlyScript, isSolver } from './site-files.ts';

const policy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

const link = (attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor => ({
  tag: 'link',
  attrs,
  injectTo: 'head',
});

/** Adds to the page's head what a static host cannot be asked to send, and what installs it. */
export function head(): Plugin {
  return {
    name: 'head',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) => ({
        html: html.replace(/^\s+|<!--.*?-->| \/(?=>)/gms, ''),
        tags: [
          { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policy } },
          ...Object.keys(bundle)
            .filter(isEarlyScript)
            .map((path) => ({ tag: 'script', attrs: { async: true, src: `./${path}` } })),
          link({ rel: 'manifest', href: './manifest.webmanifest' }),
          link({ rel: 'icon', href: './icon.svg' }),
          link({ rel: 'apple-touch-icon', href: './icon-192.png' }),
          // Otherwise the page's script, the worker and the wasm each wait for the one before.
          // Not `preload`: that is for the page's own use, and WebKit's worker downloads again.
          ...Object.keys(bundle)
            .filter(isSolver)
            .map((path) => link({ rel: 'prefetch', href: `./${path}` })),
        ],
      }),
    },
  };
}

import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { watchImport } from '../offline/imports.ts';

/**
 * A component whose code is downloaded when it is first drawn, or earlier by `preload`. It then
 * waits for `ready`, which is no download, so a delay there is not blamed on the signal.
 */
export function lazy<Props extends object>(
  download: () => Promise<FunctionComponent<Props>>,
  ready?: () => unknown,
) {
  let Loaded: FunctionComponent<Props> | undefined;
  let downloading: Promise<FunctionComponent<Props>> | undefined;
  function downloadOnce() {
    downloading ??= download();
    return downloading;
  }
  async function preload() {
    const component = await downloadOnce();
    await ready?.();
    Loaded = component;
  }
  function Lazy(props: Props) {
    const [, redraw] = useState({});
    useLayoutEffect(() => {
      if (Loaded) return;
      // `watchImport` deals with a failure.
      preload().then(
        () => redraw({}),
        () => {},
      );
      return watchImport(downloadOnce());
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Lazy, { preload });
}

/** Runs in the page, so that driving the browser is no part of the times. */
export function stopwatch(cutOffMs) {
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));

  // The solver's clock runs while any worker has a request to answer.
  const busy = new Set();
  const changes = new EventTarget();
  let [solverMs, since] = [0, 0];
  function solverClock() {
    if (busy.size) solverMs += performance.now() - since;
    since = performance.now();
    return solverMs;
  }
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => data.kind === 'progress' || this.rest());
    }
    rest() {
      solverClock();
      busy.delete(this);
      // After the page has had the reply, and has perhaps asked for more.
      setTimeout(() => changes.dispatchEvent(new Event('solver')));
    }
    postMessage(request) {
      solverClock();
      busy.add(this);
      super.postMessage(request);
    }
    terminate() {
      this.rest();
      super.terminate();
    }
  };

  // A running clock answers no tap.
  const isNews = ({ target }) => !target.parentElement?.matches('[role=timer]');
  new MutationObserver((records) => {
    if (records.some(isNews)) changes.dispatchEvent(new Event('page'));
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-pressed', 'disabled', 'open'],
  });

  /** The time of the paint after a change that brings `selector`, or with none, idles the solver. */
  async function shown(selector) {
    const solver = await new Promise((done) => {
      const change = selector ? 'page' : 'solver';
      function look() {
        if (selector ? !document.querySelector(selector) : busy.size) return;
        changes.removeEventListener(change, look);
        done(solverClock());
      }
      changes.addEventListener(change, look);
      setTimeout(() => done(solverClock()), cutOffMs);
    });
    return { solver, at: await painted() };
  }

  /** By its selector, or by the start of its text. */
  const control = (name) =>
    /^[.#[]/.test(name)
      ? document.querySelector(name)
      : [...document.querySelectorAll('button, a, summary, label')].find((it) =>
          it.textContent.trim().startsWith(name),
        );

  function act([name, text]) {
    if (text === undefined) {
      const tap = { bubbles: true, cancelable: true, detail: 1 };
      return control(name).dispatchEvent(new MouseEvent('click', tap));
    }
    control(name).value = text;
    control(name).dispatchEvent(new InputEvent('input', { bubbles: true }));
  }

  async function timesFrom(start, selectors, action) {
    const solverBefore = solverClock();
    const paints = Promise.all((selectors.length ? ['body', ...selectors] : []).map(shown));
    action?.();
    const [first, ...results] = await paints;
    return results.map(({ at, solver }) => ({
      first: Math.min(first.at, at) - start,
      ms: at - start,
      solver: solver - solverBefore,
    }));
  }

  /** Taps `[control]` or types `[field, text]`, and times each of the results. */
  window.time = (action, selectors) => timesFrom(performance.now(), selectors, () => act(action));
  window.has = (name) => !!control(name);
  window.opened = timesFrom(0, ['.headline[data-verdict], .start, .level-done']);
  navigator.share = async ({ url }) => {
    window.shared = url;
  };
}

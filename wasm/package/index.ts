import type * as Wire from './engine.js';
import createEngine from './engine.js';
import {
  placeIn,
  refuse,
  toEffort,
  toLimit,
  toNumber,
  toPuzzle,
  toRules,
  toText,
  wholeOption,
} from './input.js';
import { LEVELS, nameOf, VERDICTS } from './names.js';
import {
  fromClosest,
  fromJudgement,
  fromRating,
  fromRescue,
  fromRules,
  fromSolutions,
} from './output.js';
import type { Effort, ErrorCode, GameId, Puzzle, SolveOptions, Solver } from './types.js';

export type * from './types.js';

/** Starts a solver with WebAssembly memory of its own. */
export async function load(): Promise<Solver> {
  const engine = await createEngine();
  const games = engine.games();
  const defaults = (games[0] as Wire.Game).rules;
  const wired = (puzzle: Puzzle) => toPuzzle(puzzle, defaults);

  function accepted<Value>(value: Value | undefined): Value {
    if (value !== undefined) return value;
    const { code, message } = engine.refusal();
    return refuse(code as ErrorCode, message as string);
  }

  /** An error in `onProgress` waits for the search to end: unwinding C++ would leak its memory. */
  function search<Value>(
    options: Effort | undefined,
    run: (effort: number, progress: (share: number) => void) => Value | undefined,
  ): Value {
    const errors: unknown[] = [];
    const value = run(toEffort(options?.effort), (share) => {
      try {
        options?.onProgress?.(share);
      } catch (error) {
        errors.push(error);
      }
    });
    if (errors.length > 0) throw errors[0];
    return accepted(value);
  }

  const solveWith = (plainly: boolean) => (puzzle: Puzzle, options?: SolveOptions) =>
    fromSolutions(
      search(options, (effort, progress) =>
        engine.solve(wired(puzzle), plainly, toLimit(options?.limit ?? 100), effort, progress),
      ),
    );
  const solve = solveWith(false);
  const rate = (puzzle: Puzzle) => fromRating(accepted(engine.rate(wired(puzzle))));
  const explain = (puzzle: Puzzle, solution: string) =>
    accepted(engine.explain(wired(puzzle), toText(solution)));

  return {
    games: () =>
      games.map((game) => ({
        ...game,
        id: game.id as GameId,
        pool: [...game.pool],
        rules: fromRules(game.rules),
      })),
    read(text, game = 'make10') {
      const { numbers, target } = accepted(engine.read(toText(text), String(game)));
      return target === undefined ? { numbers } : { numbers, target };
    },
    readTarget: (text) => accepted(engine.readTarget(toText(text))),
    solve,
    solvePlainly: solveWith(true),
    spellings(puzzle, solution, options) {
      const limit = toLimit(options?.limit ?? 200);
      const { ideas, complete } = fromSolutions(
        search(options, (...effort) =>
          engine.spellings(wired(puzzle), toText(solution), limit, ...effort),
        ),
      );
      return { texts: ideas.map(({ text }) => text), complete };
    },
    closest: (puzzle, options) =>
      fromClosest(search(options, (...effort) => engine.closest(wired(puzzle), ...effort))),
    rescue(puzzle, options) {
      const given = wired(puzzle);
      return fromRescue(
        search(options, (...effort) => engine.rescue(given, ...effort)),
        given.rules,
      );
    },
    check: (puzzle, answer) => fromJudgement(accepted(engine.check(wired(puzzle), toText(answer)))),
    hints(puzzle, options) {
      const [simplest] = solve(puzzle, { ...options, limit: 1 }).ideas;
      return simplest ? (explain(puzzle, simplest.text)[0] as string[]) : [];
    },
    steps(puzzle, solution) {
      const [, lines = [], ...rows] = explain(puzzle, solution);
      return { lines, postfix: rows.map(([token = '', ...stack]) => ({ token, stack })) };
    },
    difficulty(puzzle) {
      const rating = rate(puzzle);
      return rating.verdict === 'solved' ? rating.difficulty : Number.POSITIVE_INFINITY;
    },
    rate,
    deal(id, options) {
      const rules = toRules(
        options?.rules,
        games.find((game) => game.id === id)?.rules ?? defaults,
      );
      const { numbers, target, level } = accepted(
        engine.deal(
          String(id),
          rules,
          options?.target === undefined ? undefined : toNumber(options.target),
          placeIn(LEVELS, options?.level, 'bad-option'),
          wholeOption('seed', options.seed, 2 ** 32 - 1),
        ),
      );
      if (numbers.length === 0) return null;
      return { numbers, target, rules: fromRules(rules), level: nameOf(LEVELS, level) };
    },
    map({ target, rules }, part = 0, parts = 1) {
      wholeOption('part', part, wholeOption('parts', parts, 10_000, 1) - 1);
      return accepted(engine.map(toNumber(target), toRules(rules, defaults), part, parts)).map(
        (entry) => ({ ...fromRating(entry), carriages: entry.numbers }),
      );
    },
    targets: (setting) =>
      accepted(engine.targets(wired({ ...setting, target: 0 }))).map((verdict) =>
        nameOf(VERDICTS, verdict),
      ),
    memory: engine.memory,
  };
}

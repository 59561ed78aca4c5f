import type { Change, Game, GameId, Operator, Steps } from 'make10';
import { catalogue, trickNames } from 'make10/words/en';
import { clock, counted, list, number, percent, sentencesWith, signed } from './format.ts';
import type { Speech } from './speech.ts';
import type { RuleChanges, RulesToSay, ScoreToSay } from './types.ts';

const ways = (count: number) => counted(count, { one: 'way', other: 'ways' });
const days = (count: number) => counted(count, { one: 'day', other: 'days' });
const hints = (count: number) => counted(count, { one: 'hint', other: 'hints' });
const puzzles = (count: number) => counted(count, { one: 'puzzle', other: 'puzzles' });

/** Each change of rules: as one use of it, and as what a rule allows. */
const changes: Record<Change, [one: string, all: string]> = {
  add: ['adding', 'adding'],
  subtract: ['subtracting', 'subtracting'],
  multiply: ['multiplying', 'multiplying'],
  divide: ['dividing', 'dividing'],
  power: ['a power', 'powers'],
  root: ['a square root', 'square roots'],
  factorial: ['a factorial', 'factorials'],
  negate: ['a minus sign in front', 'minus signs in front'],
  join: ['joined digits', 'joined digits'],
  decimal: ['a decimal point', 'decimal points'],
  doubleFactorial: ['a double factorial', 'double factorials'],
  rearrange: ['the numbers in another order', 'any order'],
  whole: ['steps of zero or less', 'negative steps'],
  any: ['fractions', 'fractions'],
};
const using = (some: Change[]) => list(some.map((it) => changes[it][0]));
const allowing = (some: Change[]) => list(some.map((it) => changes[it][1]));

const steps: Record<Steps, { rule: string; change: string }> = {
  any: { rule: 'Fractions are fine.', change: 'fractions allowed' },
  whole: { rule: 'No fractions along the way.', change: 'negatives but no fractions' },
  nonNegative: {
    rule: 'No fractions or negatives along the way.',
    change: 'no fractions or negatives',
  },
  positive: {
    rule: 'Every step must be a whole number above zero.',
    change: 'only whole numbers above zero',
  },
};

const helpTaken = (score: ScoreToSay) =>
  score.peeked ? 'after seeing an answer' : score.hints ? `with ${hints(score.hints)}` : '';

const words = {
  locale: 'en-GB',
  /** Joins those that apply. */
  sentences: sentencesWith(' '),
  facts: catalogue,
  tricks: trickNames,

  views: {
    solve: 'Solve',
    daily: 'Daily',
    practice: 'Practice',
    map: 'Map',
    play: 'Play',
    check: 'Check',
    targets: 'Targets',
    record: 'Record',
    sheet: 'Sheet',
    projector: 'Class',
  },
  games: {
    make10: {
      name: 'Make 10',
      summary: 'A carriage’s four digits',
      label: 'Carriage number',
      prompt: 'Can your carriage make it? Type its four digits.',
    },
    24: {
      name: '24',
      summary: 'Four playing cards',
      label: 'Your four cards',
      prompt: 'Pick four cards.',
    },
    countdown: {
      name: 'Countdown',
      summary: 'Six tiles, a big target',
      label: 'Your six tiles',
      prompt: 'Pick six tiles.',
    },
    krypto: {
      name: 'Krypto',
      summary: 'Five cards, a target card',
      label: 'Your five cards',
      prompt: 'Pick five cards.',
    },
    ticket100: {
      name: 'Ticket 100',
      summary: 'Six digits, in order',
      label: 'Ticket number',
      prompt: 'Type the six digits on your ticket.',
    },
    fourfours: {
      name: 'Four fours',
      summary: '4444 or a year, any target',
      label: 'Your four digits',
      prompt: 'Type 4444, or any four digits, such as a year.',
    },
  } satisfies Record<GameId, object>,
  targetPrompts: {
    typed: 'Now enter the target.',
    card: 'Now pick the target card.',
  } as { [choice in Game['targetChoice']]?: string },
  operators: {
    add: 'Add',
    subtract: 'Subtract',
    multiply: 'Multiply',
    divide: 'Divide',
    power: 'Powers',
    root: 'Square roots',
    factorial: 'Factorials',
    negate: 'Minus in front',
    join: 'Join digits',
    decimal: 'Decimal points',
    doubleFactorial: 'Double factorials',
  } satisfies Record<Operator, string>,
  grades: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    impossible: 'Impossible',
    undecided: 'Not sure',
  },

  form: { make: 'Make', target: 'Make this target', solve: 'Solve' },
  goal: (target: string) => `Make ${target}`,
  yourNumbers: 'Your numbers',
  keys: {
    fullKeyboard: 'Full keyboard',
    clear: 'Clear',
    takeOneBack: 'Take one back',
    pickANumber: 'Pick a number',
    targetDigits: 'The target’s digits',
  },
  back: 'Back',
  close: 'Close',
  stop: 'Stop',
  keepGoing: 'Keep going',
  tryAgain: 'Try again',
  hint: 'Hint',
  hints: 'Hints',
  hintsLeft: (count: number): string => (count ? `${number(count)} left` : 'none left'),
  noHints: 'Any hint would give this one away.',
  loading: 'Loading…',
  noSignal: 'Waiting for a signal…',
  readyOffline: 'Ready offline',
  needsNumbers: 'Go back and enter your numbers first.',
  trouble: {
    crashed: 'The solver stopped working, perhaps for lack of memory.',
    unsupported:
      'This browser can’t run the solver, which needs WebAssembly. Try an up-to-date browser. An iPhone needs iOS 16.4 or later, with Lockdown Mode off for this site.',
    damagedLink: 'That link is damaged. Ask for it again, or enter the numbers.',
    tooLong: 'That’s too long, so none of it was pasted.',
  },

  rules: {
    inWords({ signs, others, useAll, inOrder, steps: kind }: RulesToSay) {
      const numbers = useAll ? 'Use every number once' : 'Use each number at most once';
      const allowed = list([...(signs ? [signs] : []), ...others.map((it) => changes[it][1])]);
      const order = inOrder ? 'keeping their order' : 'in any order';
      return `${numbers}, ${order}, with ${allowed || 'no signs at all'}. ${steps[kind].rule}`;
    },
    changes: ({ added, removed, inOrder, useAll, steps: kind }: RuleChanges) =>
      [
        added.length > 0 && `${allowing(added)} allowed`,
        ...removed.map((it) => `no ${changes[it][1]}`),
        inOrder !== undefined && (inOrder ? 'keep the order' : 'any order'),
        useAll !== undefined && (useAll ? 'use every number' : 'numbers can be left out'),
        kind && steps[kind].change,
      ]
        .filter(Boolean)
        .join(', '),
  },
  notice: {
    puzzle: {
      game: (game: string) => `Playing ${game} for this puzzle only.`,
      rules: (rules: string) => `Rules for this puzzle only: ${rules}.`,
      target: (target: string) => `Making ${target} for this puzzle only.`,
    },
    link: {
      game: (game: string) => `Playing ${game} for this visit only.`,
      rules: (rules: string) => `Rules for this visit only: ${rules}.`,
      target: (target: string) => `Making ${target} for this visit only.`,
    },
  },

  verdict: {
    yes: (count: number, all: boolean): string =>
      all ? `Yes, ${ways(count)}` : count > 1 ? `Yes, at least ${ways(count)}` : 'Yes',
    no: (target: string) => `${target} is impossible`,
    undecided: 'Not sure',
    searching: 'Searching…',
    stopped: 'Stopped',
    judged: (numbers: string[]) => `That’s for the ${numbers.length} numbers ${list(numbers)}.`,
    inOrderToo: 'The numbers can even stay in order.',
    notInOrder: 'You’ll have to reorder the numbers.',
    /** `orFraction`: fractions are allowed, and one may be nearer. */
    closest: (value: string, proven: boolean, orFraction: boolean) =>
      `The closest${orFraction ? ' whole number' : ''}${proven ? '' : ' so far'} is ${value}.`,
    butYes: (some: Change[]) => `It becomes possible with ${using(some)}.`,
    noRulesHelp: 'No other signs would help.',
    noRulesFound: 'No other signs have helped so far.',
    why: {
      budget: 'There are too many ways to try in one go.',
      memory: 'There are too many ways to keep track of. Try fewer numbers or fewer signs.',
      stepTooLarge: 'Some steps get too big to work out. Try smaller numbers or fewer signs.',
    },
    mayStillBe: 'There may still be a way.',
    proof: 'That’s certain: every way was tried.',
    bound: 'With powers and factorials, no step may go past 10^18.',
  },
  seeking: {
    answer: 'Looking for an answer…',
    ways: 'Looking for more ways…',
    inOrder: 'Looking for a way in order…',
    rescue: 'Looking for a rule that helps…',
    closest: 'Looking for the closest…',
  },
  actions: {
    play: 'Play it',
    showAnswer: 'Show the answer',
    showMeHow: 'Show me how',
    tryWith: (some: Change[]) => `Try it with ${allowing(some)}`,
    more: 'More',
    check: 'Check an answer',
    otherTargets: 'See what else they make',
    map: 'Map of all carriages',
  },
  answers: {
    simplest: 'Simplest answer',
    simplestFound: 'Simplest found',
    inOrder: 'In order',
    rescued: (target: string, some: Change[]) => `${target} with ${using(some)}`,
    closest: (value: string, proven: boolean, orFraction: boolean) =>
      `Closest${orFraction ? ' whole number' : ''}${proven ? '' : ' so far'}: ${value}`,
    yours: 'Your answer',
    friends: 'Your friend’s answer',
    both: 'Both found',
    otherWays: 'Other ways',
    showMore: (count: number) => `Show ${number(count)} more`,
    lookForMore: 'Look for more',
  },
  steps: {
    title: 'Steps',
    spellings: 'The same idea, written differently',
    someSpellings: (count: number) => `These are the first ${number(count)}.`,
    postfix: 'How a computer reads it',
    postfixNote:
      'This is postfix, which needs no brackets. Each number goes on a pile. Each sign takes from the top of the pile and puts back its result.',
    stack: 'leaves',
  },
  share: {
    challenge: 'Challenge a friend',
    send: 'Send to a friend',
    reply: 'Send yours back',
    invitation: (target: string, numbers: string) => `Can you make ${target} from ${numbers}?`,
    rules: (rules: string) => `Rules: ${rules}.`,
    dare: 'Can you do better?',
    message: 'Message',
    copy: 'Copy',
    orCopy: 'Or copy it into any chat.',
    copied: 'Copied. Paste it into any chat.',
    notCopied: 'This browser won’t copy it. Select the message and copy it yourself.',
  },

  pad: {
    tiles: 'Tiles',
    /** Keys whose operator has no symbol of its own. */
    keys: { negate: '±', join: 'join' } as { [name in Operator]?: string },
    howToMerge: 'Tap a number, a sign, a number.',
    keyboard: 'Or use the keyboard. Backspace undoes, and = ends a number.',
    numberFirst: 'Tap a number first.',
    missed: (value: string, target: string) => `That makes ${value}, not ${target}.`,
    numbersLeft: (target: string) => `That’s ${target}, but you must use every number.`,
    undo: 'Undo',
    restart: 'Start over',
    typeIt: 'Type it',
    useTiles: 'Use tiles',
    howToType: 'One line, or one step per line',
    check: 'Check',
  },
  finds: {
    newWay: 'Right, and that’s a new way.',
    alreadyFound: 'Right, but you’ve found that one already.',
    yourWays: 'You’ve found',
    /** `exact`: no more than `left` are left. */
    count(found: number, left: number, exact: boolean) {
      if (left) return `${number(found)} found, ${exact ? '' : 'at least '}${number(left)} left`;
      if (!exact) return `${number(found)} found, maybe more`;
      return found ? `${number(found)} found, none left` : 'It can’t be done';
    },
  },
  round: {
    start: 'Start',
    startClock: (seconds: number) => `Play the ${seconds}-second round`,
    orSolve: 'Or tap Solve for the answer.',
    ready: 'The clock starts when you do.',
    readyTimed: (seconds: number) => `You have ${seconds} seconds.`,
    toBeat: (seconds: number) => `To beat: ${clock(seconds)}`,
    noMoreHints: 'That’s every hint for these tiles.',
    giveUp: 'Give up',
    sure: 'Give up on this one?',
    sureDaily: 'Give up this carriage? You get one try.',
    keepTrying: 'Keep trying',
    settle: (value: string, points: number) => `Declare ${value} for ${points} points`,
    declareNow: 'Declare now',
    stopClock: 'Stop the clock',
    whatHaveYouGot: 'What have you got?',
    nothing: 'Nothing',
    declare: (value: string) => `Declare ${value}`,
    declareOnly: 'Declare',
    showWorking: (value: string) => `Now show how you get ${value}.`,
    thatsMyWorking: 'That’s my working',
    next: 'Next puzzle',
    nextRound: 'Next round',
    playAgain: 'Play again',
    unplayable: 'This puzzle has no known answer, so there’s nothing to play.',
  },
  result: {
    /** How it went, with nothing of the answer in it. Against a clock, the time says nothing. */
    recap(score: ScoreToSay) {
      const { solved, seconds, points, timed } = score;
      if (!solved && !points) return timed ? 'No points this time.' : 'This one got away.';
      const how = [!timed && ` in ${clock(seconds)}`, helpTaken(score) && ` ${helpTaken(score)}`]
        .filter(Boolean)
        .join('');
      if (!points) return `Solved${how}.`;
      return `${points} points: ${solved ? 'solved' : 'a near miss'}${how}.`;
    },
    practice: (first: string) => `That was practice. Your first try still counts: ${first}`,
    replayed: (recap: string) => `Your replay was practice: ${recap}`,
    bestTime: (level: string, daily: boolean) =>
      `That’s your best time for ${level}${daily ? ' in Daily' : ''}!`,
    levelComplete: (level: string) => `That completes ${level}: you’ve solved them all!`,
    impossible: (target: string) => `${target} is impossible.`,
    best: (value: string, points: number, proven: boolean) =>
      `The best ${proven ? 'possible' : 'found'} is ${value}, for ${points || 'no'} points.`,
    ways: (value: string, count: number, all: boolean) =>
      `${all ? '' : 'At least '}${ways(count)} to make ${value}`,
    trick: (name: string) => `The trick: ${name}.`,
  },
  challenge: {
    friends: { names: ['You', 'Your friend'], wins: ['You win!', 'Your friend wins.'] },
    strangers: {
      names: ['Challenger', 'Opponent'],
      wins: ['The challenger wins.', 'The opponent wins.'],
    },
    draw: 'It’s a draw.',
    detail({ solved, value, points, ...score }: ScoreToSay) {
      if (!solved && !points) return 'no answer';
      const made = points && value !== undefined && `${signed(value)}, ${points} points`;
      return [made, helpTaken({ solved, ...score })].filter(Boolean).join(', ') || 'no hints';
    },
    helpDecided: 'Less help beats a faster time.',
    friendsResult: (recap: string) => `Your friend’s result: ${recap}`,
    invited: 'You’ve been challenged.',
    lostResult: 'Your friend’s result couldn’t be read from this link.',
    alreadyPlayed: 'I’ve played it: show both results',
  },
  daily: {
    train: 'The day’s train',
    week: 'The last seven days',
    trainOf: (date: string, isToday: boolean) => (isToday ? `Today, ${date}` : date),
    howTo: 'Three puzzles, in any order. Each clock starts when you open its carriage.',
    carriage: (level: string, how: string[]) => `${level}: ${how.join(', ')}`,
    notPlayed: 'not played',
    underWay: 'under way',
    /** Whatever a time alone would leave out. */
    note({ solved, points, peeked, hints: taken }: ScoreToSay) {
      if (!solved && !points) return 'gave up';
      const notes = [!solved && `${points} points`, peeked && 'seen before', taken && hints(taken)];
      return notes.filter(Boolean).join(', ');
    },
    play: (level: string) => `Play ${level}`,
    goOn: (level: string) => `Go on with ${level}`,
    finished: (solved: number, all: number) =>
      solved === all ? 'All three solved!' : `${number(solved)} of ${number(all)} solved`,
    nextTrain: (hours: number, minutes: number) =>
      `The next train comes in ${hours ? `${hours}\u00a0h\u00a0` : ''}${minutes}\u00a0min.`,
    share: 'Share',
    todays: 'Today’s train',
    toPractice: 'Go on to Practice',
    notYet: (date: string) => `The train of ${date} hasn’t come here yet. This is today’s.`,
    gone: (date: string) => `The train of ${date} has gone. This is today’s.`,
  },
  practice: {
    level: 'Level',
    /** `carriages`: the game's puzzles are carriages, and not hands of cards. */
    done: ({ done, all }: { done: number; all: number }, level: string, carriages: boolean) =>
      `${number(done)} of ${number(all)} ${level.toLowerCase()} ${carriages ? 'carriages' : 'hands'} solved`,
    clock: (seconds: number) => `${seconds} s`,
    largeTiles: 'Large tiles',
    anyLarge: 'Any',
    upToTen: 'Numbers up to 10',
    practising: (trick: string) => `Practising: ${trick}. That counts as a hint.`,
    gotAway: 'This one got away before.',
    runOut: 'You’ve seen every puzzle like this, so here’s one again.',
    otherLevel: (level: string) =>
      `These rules have no puzzles at that level, so this one is ${level.toLowerCase()}.`,
    noPuzzle: 'No puzzle turned up for these rules and this target.',
    noneDue: 'There are no more to try again today.',
    sheet: 'Print a worksheet',
    projector: 'Show to a class',
  },
  record: {
    run: (run: number) => `${number(run)}-day streak`,
    streak: (run: number, longest: number) =>
      `Daily: ${days(run)} in a row. Your longest streak is ${days(longest)}.`,
    timed: (points: number, rounds: number, mean: number) =>
      `Against the clock: ${number(points)} points in ${counted(rounds, { one: 'round', other: 'rounds' })}, or ${number(mean)} a round.`,
    needed: (count: number) =>
      `Solve ${counted(count, { one: 'more puzzle', other: 'more puzzles' })} with no hints, and you’ll see whether you’re getting faster.`,
    trend: {
      faster: (before: string, now: string) =>
        `You’re getting faster: from about ${before} to ${now}.`,
      slower: (before: string, now: string) => `You’ve slowed, from about ${before} to ${now}.`,
      steady: (_before: string, now: string) => `You’re steady, at about ${now}.`,
    },
    timeAxis: 'Time to solve, allowing for difficulty',
    roundAxis: (count: number) => puzzles(count),
    costliest: (trick: string) => `The trick that costs you most: ${trick}.`,
    practise: 'Practise it',
    dueNow: (count: number) => `${puzzles(count)} that got away can be tried again now.`,
    dueTomorrow: (count: number) => `${puzzles(count)} that got away will come back tomorrow.`,
    kinds: { daily: 'Daily', single: 'Others' },
    solved: (solved: number, played: number, points: number) =>
      `${number(solved)} of ${number(played)} solved${points ? `, ${number(points)} points` : ''}`,
    best: (seconds: number) => `best ${clock(seconds)}`,
    notSaved:
      'This phone’s storage isn’t working, so your record may be incomplete. Save it to a file before you close this page.',
  },
  file: {
    title: 'Take it with you',
    why: 'A file takes your record to another phone, or to an iPhone’s home-screen app, which starts empty.',
    save: 'Save to a file',
    load: 'Load a file',
    downloaded: 'Look in your downloads. If no file came, send it to yourself.',
    send: 'Send the file',
    copied: 'This browser can’t send files, so your record is copied. Paste it into a text file.',
    stuck: 'This browser can’t send files or copy. Your record is still here.',
    added: (byGame: { game: string; count: number }[]) =>
      `Added ${list(byGame.map(({ game, count }) => `${counted(count, { one: 'result', other: 'results' })} to ${game}`))}.`,
    nothingNew: 'You already have every result in that file.',
    unsaved: 'They last only until this page closes, because storage is full or blocked.',
    unchanged: 'Nothing was changed.',
    refusals: {
      tooLarge: 'That file is too large.',
      notARecord: 'That file isn’t a make10 record.',
      newer: 'That file needs a newer make10. Reload while online.',
      damaged: 'That file is damaged. Save it again.',
    },
  },

  targets: {
    fromTo: (from: number, to: number) => `From ${from} to ${to}`,
    trying: 'Trying every target…',
    made: (count: number, exactly: boolean, from: number, to: number) =>
      `These make ${count > to - from ? 'every target' : `${exactly ? '' : 'at least '}${count} of the targets`} from ${from} to ${to}`,
    cell: {
      solved: (target: number) => `${target}, yes`,
      impossible: (target: number) => `${target}, no`,
      undecided: (target: number) => `${target}, not sure`,
    },
    showAs: 'Show as',
    grid: 'Grid',
    key: 'All answers',
    worksheet: 'Worksheet',
    listing: 'Finding every answer…',
    title: 'What can these numbers make?',
    task: 'Make each target below from these numbers.',
  },
  paper: {
    title: (game: string, details: string[]) =>
      details.length ? `${game} worksheet (${details.join(', ')})` : `${game} worksheet`,
    /** How many of each puzzle's numbers are above 10. */
    large: (count: number) =>
      count
        ? `${counted(count, { one: 'number', other: 'numbers' })} above 10`
        : 'numbers up to 10',
    largeRefused: (game: string, large: string) =>
      `This link asks for ${large}, which is not a choice in ${game}.`,
    anyNumbers: 'Use any numbers',
    keyTitle: (title: string) => `Answers: ${title}`,
    name: 'Name',
    makeTarget: (target: string) => `Make ${target} from each set of numbers.`,
    makeEach: 'Make each target from the numbers beside it.',
    /** What each unusual sign means. */
    signs: {
      power: [
        '2^3 is a power: 2 × 2 × 2 = 8.',
        'Raising to the power 0 gives 1: 7^0 = 1.',
        'A negative power divides: 2^(−3) = 1 ÷ (2 × 2 × 2).',
        'A fractional power is a root: 9^(1/2) = 3 and 8^(1/3) = 2.',
      ],
      root: '√9 is a square root: 3, because 3 × 3 = 9.',
      factorial: '4! is a factorial: 4 × 3 × 2 × 1 = 24. Also, 0! = 1.',
      negate: 'A minus sign can stand in front: −2 + 5 = 3.',
      join: 'Digits can be joined: 1 and 2 make 12.',
      decimal: 'A point can go before or between digits: .4 or 1.5.',
      doubleFactorial: '7!! is a double factorial: 7 × 5 × 3 × 1 = 105.',
    } as { [name in Operator]?: string | string[] },
    puzzles: 'Puzzles',
    key: 'Answers',
    print: 'Print',
    noPrinting: 'If nothing opens, copy this page’s link into your usual browser and print there.',
    newSheet: 'New sheet',
    fewer: (count: number, all: boolean) =>
      all
        ? `This game has ${count ? `only ${puzzles(count)}` : 'no puzzles'} like that.`
        : `${count ? puzzles(count) : 'No puzzles'} like that turned up. There may be ${count ? 'more' : 'some'}.`,
  },
  projector: {
    previous: 'Previous',
    timeUp: 'Time’s up!',
    round: (round: number, details: string[]) => [`Round ${round}`, ...details].join(', '),
    answer: 'Answer',
    pause: 'Pause',
    resume: 'Go on',
    noMore: 'There are no more puzzles like that.',
  },
  map: {
    which: (target: string) => `Which can make ${target}?`,
    trying: (all: number) => `Trying all ${number(all)} carriages.`,
    share: (share: number, exactly: boolean, target: string) =>
      `${exactly ? '' : 'At least '}${percent(share)} can make ${target}`,
    count: (count: number, all: number) =>
      `That’s ${number(count)} of the ${number(all)} carriages.`,
    chart: 'Map of all carriages. Arrow keys move, Enter opens.',
    firstDigits: 'First two digits',
    lastDigits: 'Last two digits',
    closeUp: 'Close-up',
    cell: (carriage: string, grade: string) => `${carriage}, ${grade}`,
    toCome: 'still to come',
    guide: 'Slide sideways to look closer, tap to open a carriage.',
    key: 'Key',
    hardest: 'The hardest',
  },
  settings: {
    title: 'Games & rules',
    game: 'Game',
    numbers: 'Numbers',
    inOrder: { name: 'Keep the order', example: '1234 as 1 + 2 + 3 + 4, left to right' },
    useAll: { name: 'Use every number', example: 'Off: 2 × 5 is enough for 2579' },
    operators: 'Signs',
    joinExample: '1 and 2 make 12',
    stepsOnTheWay: 'Steps along the way',
    steps: {
      any: { name: 'Fractions too', example: '1 ÷ 5 is a fair step' },
      whole: { name: 'Whole numbers', example: '2 − 5 is fair, 1 ÷ 5 is not' },
      nonNegative: { name: 'No negatives', example: '5 − 5 is fair, 2 − 5 and 1 ÷ 5 are not' },
      positive: { name: 'Above zero', example: '5 − 2 is fair, 5 − 5 and 1 ÷ 5 are not' },
    } satisfies Record<Steps, object>,
    standardRules: 'Back to the standard rules',
    language: 'Language',
    phonesLanguage: 'Same as the phone',
    notices: 'Third-party notices',
    temporary: 'These aren’t your usual rules. Changes here won’t be saved.',
    useMine: 'Use mine',
    keepThese: 'Keep these',
    done: 'Done',
  },

  speech: {
    add: 'plus',
    subtract: 'minus',
    multiply: 'times',
    divide: 'divided by',
    power: 'to the power of',
    root: 'the square root of',
    factorial: 'factorial',
    negate: 'minus',
    doubleFactorial: 'double factorial',
    '(': 'open bracket',
    ')': 'close bracket',
    '=': 'equals',
    fraction: '$1 over $2',
    plainPower: 'to the power of $1',
  } satisfies Speech,
};

export type Words = typeof words;

export default words;

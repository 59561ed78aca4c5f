import type { Change, Steps } from 'make10';
import { catalogue, operators, trickNames } from 'make10/words/ja';
import type { Words } from './en.ts';
import { clock, list, number, percent, sentencesWith, signed } from './format.ts';

const ways = (count: number, all = true) => `${number(count)}通り${all ? '' : '以上'}`;
const puzzles = (count: number) => `${number(count)}問`;

const changes: Record<Change, string> = {
  ...operators,
  join: '数字の連結',
  rearrange: '並べ替え',
  whole: '0や負の数',
  any: '分数',
};
const named = (some: Change[]) => some.map((it) => changes[it]).join(some.length > 2 ? '、' : 'と');

const steps: Record<Steps, { rule: string; change: string }> = {
  any: { rule: '途中で分数も使えます。', change: '分数あり' },
  whole: { rule: '途中で分数は使えません。', change: '負の数あり、分数なし' },
  nonNegative: { rule: '途中で分数や負の数は使えません。', change: '分数と負の数なし' },
  positive: { rule: '途中の数も、すべて正の整数にします。', change: '途中は正の整数だけ' },
};

/** "3分5秒" */
const duration = (seconds: number) =>
  seconds < 60 ? `${seconds}秒` : `${Math.floor(seconds / 60)}分${seconds % 60}秒`;

export default {
  locale: 'ja',
  sentences: sentencesWith(''),
  facts: catalogue,
  tricks: trickNames,

  views: {
    solve: '解く',
    daily: '今日の列車',
    practice: '練習',
    map: 'マップ',
    play: '挑戦',
    check: '答え合わせ',
    targets: '作れる数',
    record: '記録',
    sheet: 'プリント',
    projector: '授業',
  },
  games: {
    make10: {
      name: 'テンパズル',
      summary: '4けたの番号で10を作る',
      label: '車両番号',
      prompt: '車両番号や切符の4けたを入力してください。',
    },
    24: {
      name: '24ゲーム',
      summary: 'トランプ4枚で24を作る',
      label: '4枚のカード',
      prompt: 'カードを4枚選んでください。',
    },
    countdown: {
      name: 'カウントダウン',
      summary: 'タイル6枚で大きな数を作る',
      label: '6枚のタイル',
      prompt: 'タイルを6枚選んでください。',
    },
    krypto: {
      name: 'クリプト',
      summary: 'カード5枚で目標の数を作る',
      label: '5枚のカード',
      prompt: 'カードを5枚選んでください。',
    },
    ticket100: {
      name: '切符で100',
      summary: '6けたを順番どおりに使う',
      label: '切符の番号',
      prompt: '切符の6けたの番号を入力してください。',
    },
    fourfours: {
      name: '4つの4',
      summary: '4444や西暦で好きな数を作る',
      label: '4つの数字',
      prompt: '4444や西暦など、4けたの数字を入力してください。',
    },
  },
  targetPrompts: {
    typed: '目標の数を入力してください。',
    card: '目標のカードを選んでください。',
  },
  operators: { ...operators, join: changes.join },
  grades: {
    easy: '初級',
    medium: '中級',
    hard: '上級',
    impossible: '作れない',
    undecided: '不明',
  },

  form: { make: '目標', target: '目標の数', solve: '解く' },
  goal: (target) => `${target}を作ろう`,
  yourNumbers: '使う数',
  keys: {
    fullKeyboard: '文字のキーボードにする',
    clear: 'すべて消す',
    takeOneBack: '1つ消す',
    pickANumber: '数を選ぶ',
    targetDigits: '目標の数字',
  },
  back: '戻る',
  close: '閉じる',
  stop: '中止',
  keepGoing: '続けて探す',
  tryAgain: 'もう一度',
  hint: 'ヒント',
  hints: 'ヒント',
  hintsLeft: (count) => (count ? `あと${number(count)}回` : 'もうありません'),
  noHints: 'この問題は、ヒントを出すと答えがわかってしまいます。',
  loading: '読み込み中…',
  noSignal: '電波がつながるのを待っています…',
  readyOffline: 'オフラインでも使えます',
  needsNumbers: '前の画面に戻って、数字を入力してください。',
  trouble: {
    crashed: '計算が止まってしまいました。メモリが足りないのかもしれません。',
    unsupported:
      'このブラウザではWebAssemblyが使えないため、計算できません。新しいブラウザで開いてください。iPhoneではiOS 16.4以降にして、このサイトのロックダウンモードをオフにしてください。',
    damagedLink: 'リンクが壊れています。もう一度送ってもらうか、数字を入力してください。',
    tooLong: '長すぎるため、貼り付けられませんでした。',
  },

  rules: {
    inWords({ signs, others, useAll, inOrder, steps: kind }) {
      const numbers = useAll ? '数はすべて1回ずつ使い' : '数はそれぞれ1回まで使え';
      const order = inOrder ? '順番は変えられません' : '順番は自由です';
      const allowed = list([...(signs ? [signs] : []), ...others.map((it) => changes[it])]);
      const means = allowed ? `使えるのは「${allowed}」です` : '計算の記号は使えません';
      return `${numbers}、${order}。${means}。${steps[kind].rule}`;
    },
    changes: ({ added, removed, inOrder, useAll, steps: kind }) =>
      [
        added.length > 0 && `${named(added)}あり`,
        removed.length > 0 && `${named(removed)}なし`,
        inOrder !== undefined && (inOrder ? '並べ替えなし' : '並べ替えあり'),
        useAll !== undefined && (useAll ? '数は全部使う' : '数は余ってもよい'),
        kind && steps[kind].change,
      ]
        .filter(Boolean)
        .join('、'),
  },
  notice: {
    puzzle: {
      game: (game) => `この問題だけ「${game}」です。`,
      rules: (rules) => `この問題のルールは「${rules}」です。`,
      target: (target) => `この問題だけ、目標は${target}です。`,
    },
    link: {
      game: (game) => `今回だけ「${game}」で遊びます。`,
      rules: (rules) => `今回のルールは「${rules}」です。`,
      target: (target) => `今回だけ、目標は${target}です。`,
    },
  },

  verdict: {
    yes: (count, all) => (all || count > 1 ? `${ways(count, all)}作れます` : '作れます'),
    no: (target) => `${target}は作れません`,
    undecided: 'まだわかりません',
    searching: '探しています…',
    stopped: '中止しました',
    judged: (numbers) => `${list(numbers)}の${numbers.length}個の数で調べました。`,
    inOrderToo: '順番どおりでも作れます。',
    notInOrder: 'ただし、並べ替えが必要です。',
    closest: (value, proven, orFraction) =>
      `${proven ? '' : '今のところ、'}いちばん近い${orFraction ? '整数' : 'の'}は${value}です。`,
    butYes: (some) => `${named(some)}を使えば、ぴったり作れます。`,
    noRulesHelp: 'ほかの記号を使っても作れません。',
    noRulesFound: 'ほかの記号を使っても、今のところ答えは見つかっていません。',
    why: {
      budget: '式が多すぎて、一度では調べきれません。',
      memory: '式が多すぎて、メモリが足りません。数か記号を減らしてください。',
      stepTooLarge:
        '途中の数が大きすぎて計算できません。数を小さくするか、記号を減らしてください。',
    },
    mayStillBe: 'まだ作れる可能性はあります。',
    proof: 'すべての式を調べた結果です。',
    bound: '累乗や階乗を使うときは、途中の数が 10^18 を超えないものとします。',
  },
  seeking: {
    answer: '答えを探しています…',
    ways: '別解を探しています…',
    inOrder: '順番どおりの答えを探しています…',
    rescue: '作れるルールを探しています…',
    closest: 'いちばん近い数を探しています…',
  },
  actions: {
    play: '自分で解く',
    showAnswer: '答えを見る',
    showMeHow: '作り方を見る',
    tryWith: (some) => `${named(some)}ありで試す`,
    more: 'その他',
    check: '答え合わせ',
    otherTargets: 'ほかに作れる数を見る',
    map: '全車両のマップを見る',
  },
  answers: {
    simplest: 'いちばん簡単な答え',
    simplestFound: '見つかった中でいちばん簡単な答え',
    inOrder: '順番どおりの答え',
    rescued: (target, some) => `${named(some)}を使って${target}を作る`,
    closest: (value, proven, orFraction) =>
      `${proven ? '' : '今のところ'}いちばん近い${orFraction ? '整数' : '数'}：${value}`,
    yours: 'あなたの答え',
    friends: '友だちの答え',
    both: '2人とも同じ答え',
    otherWays: '別解',
    showMore: (count) => `あと${ways(count)}見る`,
    lookForMore: 'もっと探す',
  },
  steps: {
    title: '途中式',
    spellings: '同じ考え方の別の書き方',
    someSpellings: (count) => `最初の${number(count)}個を表示しています。`,
    postfix: 'コンピューターの読み方',
    postfixNote:
      'かっこのいらない「逆ポーランド記法」です。数は順に積み上げます。記号が来たら、上から数を取って計算し、結果を積み直します。',
    stack: '積まれている数は',
  },
  share: {
    challenge: '友だちに出題',
    send: '友だちに送る',
    reply: '結果を送り返す',
    invitation: (target, numbers) => `${numbers} で ${target} を作れる？`,
    rules: (rules) => `ルール：${rules}。`,
    dare: 'あなたも挑戦してみませんか？',
    message: 'メッセージ',
    copy: 'コピー',
    orCopy: 'コピーしてチャットに貼ることもできます。',
    copied: 'コピーしました。チャットに貼り付けてください。',
    notCopied: 'このブラウザではコピーできませんでした。メッセージを選択してコピーしてください。',
  },

  pad: {
    tiles: 'タイル',
    keys: { negate: '±', join: '連結' },
    howToMerge: '数、記号、数の順にタップします。',
    keyboard: 'キーボードでも操作できます。Backspaceで1つ戻り、= で数を確定します。',
    numberFirst: '先に数をタップしてください。',
    missed: (value, target) => `${target}ではなく${value}になりました。`,
    numbersLeft: (target) => `${target}になりましたが、数が残っています。`,
    undo: '1つ戻す',
    restart: '最初から',
    typeIt: '式を入力',
    useTiles: 'タイルで解く',
    howToType: '式は1行でも、途中式でも書けます',
    check: '答え合わせ',
  },
  finds: {
    newWay: '正解です！新しい解き方です。',
    alreadyFound: '正解ですが、もう見つけた解き方です。',
    yourWays: '見つけた解き方',
    count(found, left, exact) {
      if (!found && left) return `答えは${ways(left, exact)}あります`;
      if (!found) return exact ? 'この問題は作れません' : '答えがあるかはわかりません';
      if (left) return `${ways(found)}発見！あと${ways(left, exact)}です`;
      return exact ? `全${ways(found)}を見つけました` : `${ways(found)}発見！まだあるかも`;
    },
  },
  round: {
    start: 'スタート',
    startClock: (seconds) => `${seconds}秒で挑戦する`,
    orSolve: '「解く」を押すと答えが出ます。',
    ready: 'スタートで計測が始まります。',
    readyTimed: (seconds) => `制限時間は${seconds}秒です。`,
    toBeat: (seconds) => `相手は ${clock(seconds)}`,
    noMoreHints: '今のタイルへのヒントは、これで全部です。',
    giveUp: 'あきらめる',
    sure: 'この問題をあきらめますか？',
    sureDaily: 'あきらめますか？この問題に挑戦できるのは1回だけです。',
    keepTrying: 'まだ考える',
    settle: (value, points) => `${value}で確定する（${points}点）`,
    declareNow: '宣言する',
    stopClock: '時計を止める',
    whatHaveYouGot: 'どの数を作れましたか？',
    nothing: '作れなかった',
    declare: (value) => `${value}で宣言`,
    declareOnly: '宣言する',
    showWorking: (value) => `${value}の作り方を見せてください。`,
    thatsMyWorking: 'この式で答える',
    next: '次の問題',
    nextRound: '次の問題',
    playAgain: 'もう一度',
    unplayable: 'この問題は答えが見つかっていないため、挑戦できません。',
  },
  result: {
    recap({ solved, seconds, hints, peeked, points, timed }) {
      if (!solved && !points) return timed ? '今回は0点でした。' : '今回は解けませんでした。';
      const help = peeked ? '答えを見たあと、' : hints ? `ヒントを${hints}回使い、` : '';
      const how = `${help}${timed ? '' : `${duration(seconds)}で`}`;
      if (!solved) return `おしい！${how}${points}点でした。`;
      return `${how}解けました。${points ? `${points}点です！` : ''}`;
    },
    practice: (first) => `これは練習です。記録に残るのは最初の結果です。「${first}」`,
    replayed: (recap) => `解き直しは練習です。「${recap}」`,
    bestTime: (level, daily) => `${daily ? '今日の列車の' : ''}${level}で自己ベストです！`,
    levelComplete: (level) => `${level}の問題をすべてクリアしました！`,
    impossible: (target) => `${target}は作れません。`,
    best: (value, points, proven) =>
      `${proven ? '' : '見つかった中で'}いちばん近いのは${value}で、${points}点です。`,
    ways: (value, count, all) => `${value}の作り方は${ways(count, all)}あります`,
    trick: (name) => `コツは「${name}」です。`,
  },
  challenge: {
    friends: { names: ['あなた', '友だち'], wins: ['あなたの勝ち！', '友だちの勝ちです。'] },
    strangers: {
      names: ['出題した人', '返信した人'],
      wins: ['出題した人の勝ちです。', '返信した人の勝ちです。'],
    },
    draw: '引き分けです。',
    detail({ solved, value, points, hints, peeked }) {
      if (!solved && !points) return '解けなかった';
      const made = points && value !== undefined && `${signed(value)}で${points}点`;
      const help = peeked ? '答えを見たあと' : hints && `ヒント${hints}回`;
      return [made, help].filter(Boolean).join('、') || 'ヒントなし';
    },
    helpDecided: 'タイムよりも、ヒントや答えに頼らなかったほうが勝ちになります。',
    friendsResult: (recap) => `友だちの結果：${recap}`,
    invited: '挑戦状が届きました。',
    lostResult: 'このリンクからは友だちの結果を読み取れませんでした。',
    alreadyPlayed: 'もう解いたので2人の結果を見る',
  },
  daily: {
    train: 'この日の列車',
    week: '最近の7日間',
    trainOf: (date, isToday) => (isToday ? `今日 ${date}` : date),
    howTo: '3問を好きな順に解けます。車両を開くと計測が始まります。',
    carriage: (level, how) => `${level}：${how.join('、')}`,
    notPlayed: '未挑戦',
    underWay: '挑戦中',
    note({ solved, points, peeked, hints }) {
      if (!solved && !points) return 'ギブアップ';
      const notes = [!solved && `${points}点`, peeked && '答えを見た', hints && `ヒント${hints}回`];
      return notes.filter(Boolean).join('、');
    },
    play: (level) => `${level}に挑戦`,
    goOn: (level) => `${level}の続きへ`,
    finished: (solved, all) =>
      solved === all ? '3問すべて正解！' : `${puzzles(all)}中${puzzles(solved)}正解`,
    nextTrain: (hours, minutes) =>
      `次の列車まであと${hours ? `${hours}時間` : ''}${minutes}分です。`,
    share: 'シェア',
    todays: '今日の列車へ',
    toPractice: '練習へ進む',
    notYet: (date) => `${date}の列車は、ここにはまだ来ていません。今日の列車を表示します。`,
    gone: (date) => `${date}の列車は行ってしまいました。今日の列車を表示します。`,
  },
  practice: {
    level: 'レベル',
    done: ({ done, all }, level) => `${level}：${puzzles(all)}中${puzzles(done)}クリア`,
    clock: (seconds) => `${seconds}秒`,
    largeTiles: '大きい数の枚数',
    anyLarge: '自由',
    upToTen: '10までの数だけ',
    practising: (trick) => `「${trick}」を練習しています。ヒント1回と数えます。`,
    gotAway: '前に解けなかった問題です。',
    runOut: 'この種類の問題はすべて出たので、同じ問題をもう一度出します。',
    otherLevel: (level) => `このルールにはそのレベルの問題がないので、${level}の問題を出します。`,
    noPuzzle: 'このルールと目標では、問題が見つかりませんでした。',
    noneDue: '今日やり直す問題は、もうありません。',
    sheet: 'プリントを作る',
    projector: '授業で映す',
  },
  record: {
    run: (run) => `${number(run)}日連続`,
    streak: (run, longest) =>
      `今日の列車の連続正解は${number(run)}日です。最高記録は${number(longest)}日です。`,
    timed: (points, rounds, mean) =>
      `制限時間つき：${puzzles(rounds)}で${number(points)}点、平均${number(mean)}点です。`,
    needed: (count) => `ヒントなしであと${puzzles(count)}解くと、速くなっているかがわかります。`,
    trend: {
      faster: (before, now) => `速くなっています！タイムは約${before}から約${now}に縮まりました。`,
      slower: (before, now) => `タイムは約${before}から約${now}に落ちています。`,
      steady: (_before, now) => `タイムは${now}前後で安定しています。`,
    },
    timeAxis: '解くまでの時間（難しさで補正）',
    roundAxis: puzzles,
    costliest: (trick) => `いちばん苦手なコツは「${trick}」です。`,
    practise: '練習する',
    dueNow: (count) => `解けなかった${puzzles(count)}に、もう一度挑戦できます。`,
    dueTomorrow: (count) => `解けなかった${puzzles(count)}は、明日また出ます。`,
    kinds: { daily: '列車', single: 'その他' },
    solved: (solved, played, points) =>
      `${puzzles(played)}中${puzzles(solved)}正解${points ? `、${number(points)}点` : ''}`,
    best: (seconds) => `最速 ${clock(seconds)}`,
    notSaved:
      'この端末の保存領域が使えないため、記録が欠けているかもしれません。ページを閉じる前に、記録をファイルに保存してください。',
  },
  file: {
    title: '記録の引き継ぎ',
    why: 'ファイルに保存すると、別の端末に記録を移せます。iPhoneのホーム画面に追加したアプリも記録が空から始まるので、同じ方法で移してください。',
    save: 'ファイルに保存',
    load: 'ファイルを読み込む',
    downloaded: 'ダウンロードを確認してください。ファイルがなければ、自分あてに送ってください。',
    send: 'ファイルを送る',
    copied:
      'このブラウザではファイルを送れないため、記録をコピーしました。テキストファイルに貼り付けてください。',
    stuck: 'このブラウザでは、ファイルの送信もコピーもできません。記録はここに残っています。',
    added: (byGame) =>
      `${list(byGame.map(({ game, count }) => `「${game}」に${number(count)}件`))}の結果を追加しました。`,
    nothingNew: 'このファイルの結果は、すべて記録に入っています。',
    unsaved: '保存領域がいっぱいか使えない状態のため、ページを閉じると消えます。',
    unchanged: '記録は変わっていません。',
    refusals: {
      tooLarge: 'ファイルが大きすぎます。',
      notARecord: 'make10の記録ファイルではありません。',
      newer: 'このファイルには新しいmake10が必要です。オンラインで再読み込みしてください。',
      damaged: 'ファイルが壊れています。保存し直してください。',
    },
  },

  targets: {
    fromTo: (from, to) => `${from}から${to}まで`,
    trying: 'すべての目標を調べています…',
    made: (count, exactly, from, to) =>
      count > to - from
        ? `${from}から${to}まで、すべて作れます`
        : `${from}から${to}のうち、${exactly ? '' : '少なくとも'}${count}個を作れます`,
    cell: {
      solved: (target) => `${target}、作れます`,
      impossible: (target) => `${target}、作れません`,
      undecided: (target) => `${target}、不明です`,
    },
    showAs: '表示',
    grid: '表',
    key: '答え一覧',
    worksheet: 'プリント',
    listing: 'すべての答えを探しています…',
    title: 'この数で何が作れる？',
    task: 'この数を使って、下の数をそれぞれ作りましょう。',
  },
  paper: {
    title: (game, details) => `${game}の問題${details.length ? `（${details.join('、')}）` : ''}`,
    large: (count) => (count ? `10より大きい数が${count}個` : '10までの数'),
    largeRefused: (game, large) =>
      `このリンクは「${large}」を指定していますが、${game}では選べません。`,
    anyNumbers: '数を指定せずに出題する',
    keyTitle: (title) => `解答：${title}`,
    name: '名前',
    makeTarget: (target) => `それぞれの数の組で${target}を作りましょう。`,
    makeEach: '並んでいる数を使って、それぞれの目標の数を作りましょう。',
    signs: {
      power: [
        '2^3 は累乗で、2 × 2 × 2 = 8 のことです。',
        '7^0 = 1 のように、0乗すると1になります。',
        'マイナス乗はわり算で、2^(−3) = 1 ÷ (2 × 2 × 2) です。',
        '分数乗は累乗根で、9^(1/2) = 3、8^(1/3) = 2 です。',
      ],
      root: '√9 はルートです。3 × 3 = 9 なので、3になります。',
      factorial: '4! は階乗で、4 × 3 × 2 × 1 = 24 のことです。0! = 1 とします。',
      negate: '−2 + 5 = 3 のように、数の前にマイナスをつけられます。',
      join: '1と2で12のように、数字をつなげられます。',
      decimal: '.4 や 1.5 のように、数字の前や間に小数点をつけられます。',
      doubleFactorial: '7!! は二重階乗で、7 × 5 × 3 × 1 = 105 のことです。',
    },
    puzzles: '問題',
    key: '解答',
    print: '印刷',
    noPrinting:
      '何も開かないときは、このページのリンクをいつものブラウザで開いて印刷してください。',
    newSheet: '別の問題にする',
    fewer(count, all) {
      if (all) return `この条件の問題は${count ? `${puzzles(count)}しか` : ''}ありません。`;
      if (!count) return 'この条件の問題は見つかりませんでした。';
      return `この条件で見つかったのは${puzzles(count)}です。ほかにもあるかもしれません。`;
    },
  },
  projector: {
    previous: '前の問題',
    timeUp: '時間です！',
    round: (round, details) => [`第${round}問`, ...details].join('、'),
    answer: '答え',
    pause: '一時停止',
    resume: '再開',
    noMore: 'この条件の問題は、もうありません。',
  },
  map: {
    which: (target) => `${target}を作れる番号は？`,
    trying: (all) => `${number(all)}個の番号をすべて調べています。`,
    share: (share, exactly, target) =>
      `${percent(share)}${exactly ? '' : '以上'}で${target}を作れます`,
    count: (count, all) => `${number(all)}個のうち${number(count)}個です。`,
    chart: 'すべての車両番号のマップです。矢印キーで移動し、Enterで開きます。',
    firstDigits: '上二桁',
    lastDigits: '下二桁',
    closeUp: '拡大',
    cell: (carriage, grade) => `${carriage}、${grade}`,
    toCome: '計算中',
    guide: '横になぞると拡大し、タップするとその番号を開きます。',
    key: '色の意味',
    hardest: 'いちばん難しい番号',
  },
  settings: {
    title: 'ゲームとルール',
    game: 'ゲーム',
    numbers: '数の使い方',
    inOrder: { name: '順番どおりに使う', example: '1234なら左から 1 + 2 + 3 + 4' },
    useAll: { name: '数を全部使う', example: 'オフなら、2579は 2 × 5 でも正解' },
    operators: '使える計算',
    joinExample: '1と2で12',
    stepsOnTheWay: '途中の数',
    steps: {
      any: { name: '分数もあり', example: '1 ÷ 5 も使えます' },
      whole: { name: '整数だけ', example: '2 − 5 は使えて、1 ÷ 5 は使えません' },
      nonNegative: { name: '0以上の整数だけ', example: '5 − 5 は使えて、2 − 5 は使えません' },
      positive: { name: '正の整数だけ', example: '5 − 2 は使えて、5 − 5 は使えません' },
    },
    standardRules: '標準のルールに戻す',
    language: '言語',
    phonesLanguage: '端末と同じ',
    notices: 'サードパーティーのライセンス',
    temporary: 'いつもとは違うルールです。ここで変えても保存されません。',
    useMine: 'いつものルール',
    keepThese: 'これを保存',
    done: '完了',
  },

  speech: {
    add: 'たす',
    subtract: 'ひく',
    multiply: 'かける',
    divide: 'わる',
    power: '累乗',
    root: 'ルート',
    factorial: 'の階乗',
    negate: 'マイナス',
    doubleFactorial: 'の二重階乗',
    '(': 'かっこ',
    ')': 'かっことじ',
    '=': 'イコール',
    fraction: '$2分の$1',
    plainPower: 'の$1乗',
  },
} satisfies Words;

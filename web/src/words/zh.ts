import type { Change, Steps } from 'make10';
import { catalogue, operators, trickNames } from 'make10/words/zh';
import type { Words } from './en.ts';
import { clock, list, number, percent, sentencesWith, signed } from './format.ts';

const ways = (count: number) => `${number(count)}种解法`;
const puzzles = (count: number) => `${number(count)}道题`;

const changes: Record<Change, string> = {
  ...operators,
  rearrange: '调换顺序',
  whole: '0或负数',
  any: '分数',
};
const named = (some: Change[]) => list(some.map((it) => changes[it]));

const steps: Record<Steps, { rule: string; change: string }> = {
  any: { rule: '中间可以出现分数。', change: '允许分数' },
  whole: { rule: '中间不能出现分数。', change: '允许负数但不允许分数' },
  nonNegative: { rule: '中间不能出现分数或负数。', change: '不允许分数和负数' },
  positive: { rule: '每一步的结果都必须是正整数。', change: '每一步都得是正整数' },
};

/** "3分5秒" */
const duration = (seconds: number) =>
  seconds < 60 ? `${seconds}秒` : `${Math.floor(seconds / 60)}分${seconds % 60}秒`;

export default {
  locale: 'zh-Hans',
  sentences: sentencesWith(''),
  facts: catalogue,
  tricks: trickNames,

  views: {
    solve: '求解',
    daily: '每日列车',
    practice: '练习',
    map: '全景图',
    play: '挑战',
    check: '检查答案',
    targets: '能算的数',
    record: '战绩',
    sheet: '练习卷',
    projector: '课堂',
  },
  games: {
    make10: {
      name: '算10点',
      summary: '用车厢号的四个数字',
      label: '车厢号',
      prompt: '输入车厢号的四个数字试试吧。',
    },
    24: {
      name: '算24点',
      summary: '用四张扑克牌',
      label: '你的四张牌',
      prompt: '请选四张牌。',
    },
    countdown: {
      name: '倒计时',
      summary: '用六张牌凑一个大数',
      label: '你的六张数字牌',
      prompt: '请选六张数字牌。',
    },
    krypto: {
      name: 'Krypto',
      summary: '五张牌加一张目标牌',
      label: '你的五张牌',
      prompt: '请选五张牌。',
    },
    ticket100: {
      name: '车票算100',
      summary: '六个数字，顺序不变',
      label: '车票号码',
      prompt: '请输入车票上的六个数字。',
    },
    fourfours: {
      name: '四个4',
      summary: '用4444或年份凑数',
      label: '你的四个数字',
      prompt: '请输入4444，或者年份等任意四个数字。',
    },
  },
  targetPrompts: { typed: '接下来请输入目标数。', card: '接下来请选目标牌。' },
  operators,
  grades: {
    easy: '简单',
    medium: '中等',
    hard: '困难',
    impossible: '无解',
    undecided: '不确定',
  },

  form: { make: '目标', target: '目标数', solve: '求解' },
  goal: (target) => `算出${target}`,
  yourNumbers: '要用的数',
  keys: {
    fullKeyboard: '切换到全键盘',
    clear: '清空',
    takeOneBack: '删除一个',
    pickANumber: '选一个数',
    targetDigits: '目标数的数字键',
  },
  back: '返回',
  close: '关闭',
  stop: '停止',
  keepGoing: '继续找',
  tryAgain: '再试一次',
  hint: '提示',
  hints: '提示',
  hintsLeft: (count) => (count ? `还剩${number(count)}条` : '没有了'),
  noHints: '这道题一给提示，就等于说出答案了。',
  loading: '正在加载…',
  noSignal: '正在等待网络…',
  readyOffline: '现在没有网络也能用了',
  needsNumbers: '请先返回，输入要用的数。',
  trouble: {
    crashed: '计算意外中断了，可能是内存不够。',
    unsupported:
      '这个浏览器不支持WebAssembly，所以无法计算。请换用新版浏览器。iPhone需要iOS 16.4或更高版本，并对本网站关闭锁定模式。',
    damagedLink: '这个链接已损坏。请让对方重发一次，或者直接输入数字。',
    tooLong: '内容太长了，没有粘贴进来。',
  },

  rules: {
    inWords({ signs, others, useAll, inOrder, steps: kind }) {
      const numbers = useAll ? '每个数都要用，且只用一次' : '每个数最多用一次';
      const order = inOrder ? '顺序不能变' : '顺序不限';
      const allowed = list([...(signs ? [` ${signs}`] : []), ...others.map((it) => changes[it])]);
      const means = allowed ? `可以用${allowed}` : '不能用任何运算';
      return `${numbers}，${order}。${means}。${steps[kind].rule}`;
    },
    changes: ({ added, removed, inOrder, useAll, steps: kind }) =>
      [
        added.length > 0 && `允许${named(added)}`,
        removed.length > 0 && `不能用${named(removed)}`,
        inOrder !== undefined && (inOrder ? '顺序不能变' : '顺序不限'),
        useAll !== undefined && (useAll ? '每个数都要用' : '数可以不用完'),
        kind && steps[kind].change,
      ]
        .filter(Boolean)
        .join('，'),
  },
  notice: {
    puzzle: {
      game: (game) => `只有这道题按“${game}”来玩。`,
      rules: (rules) => `这道题的临时规则：${rules}。`,
      target: (target) => `只有这道题的目标是${target}。`,
    },
    link: {
      game: (game) => `这次临时按“${game}”来玩。`,
      rules: (rules) => `这次的临时规则：${rules}。`,
      target: (target) => `这次的临时目标是${target}。`,
    },
  },

  verdict: {
    yes: (count, all) => (all || count > 1 ? `${all ? '' : '至少'}有${ways(count)}` : '能算出来'),
    no: (target) => `算不出${target}`,
    undecided: '还不确定',
    searching: '正在计算…',
    stopped: '已停止',
    judged: (numbers) => `这是用${list(numbers)}这${numbers.length}个数算的。`,
    inOrderToo: '不调换顺序也能算出来。',
    notInOrder: '不过需要调换数的顺序。',
    closest: (value, proven, orFraction) =>
      `${proven ? '' : '目前'}最接近的${orFraction ? '整数' : '结果'}是${value}。`,
    butYes: (some) => `如果允许${named(some)}，就能正好算出目标。`,
    noRulesHelp: '用上别的运算也算不出来。',
    noRulesFound: '用上别的运算，目前也还没找到解法。',
    why: {
      budget: '可能的算式太多，一次试不完。',
      memory: '可能的算式太多，内存不够用了。请少用几个数或几种运算。',
      stepTooLarge: '有些步骤的结果太大，算不下去。请换小一点的数，或者少用几种运算。',
    },
    mayStillBe: '这道题仍然可能有解。',
    proof: '所有算式都试过了，可以确定无解。',
    bound: '用到乘方和阶乘时，每一步的结果不能超过 10^18。',
  },
  seeking: {
    answer: '正在找答案…',
    ways: '正在找其他解法…',
    inOrder: '正在找不调换顺序的解法…',
    rescue: '正在找能算出来的规则…',
    closest: '正在找最接近的结果…',
  },
  actions: {
    play: '自己算',
    showAnswer: '看答案',
    showMeHow: '看看怎么算',
    tryWith: (some) => `允许${named(some)}再试试`,
    more: '更多',
    check: '检查答案',
    otherTargets: '看看还能算出哪些数',
    map: '查看所有车厢号的全景图',
  },
  answers: {
    simplest: '最简单的解法',
    simplestFound: '目前最简单的解法',
    inOrder: '不调换顺序的解法',
    rescued: (target, some) => `允许${named(some)}就能算出${target}`,
    closest: (value, proven, orFraction) =>
      `${proven ? '' : '目前'}最接近的${orFraction ? '整数' : '结果'}：${value}`,
    yours: '你的答案',
    friends: '朋友的答案',
    both: '两人的解法相同',
    otherWays: '其他解法',
    showMore: (count) => `再看${ways(count)}`,
    lookForMore: '继续找解法',
  },
  steps: {
    title: '步骤',
    spellings: '同一思路的其他写法',
    someSpellings: (count) => `这里只列出前${number(count)}种写法。`,
    postfix: '计算机是怎么读的',
    postfixNote:
      '这叫后缀表达式，不需要括号。遇到数就把它叠上去；遇到运算符号，就取出最上面的数来算，再把结果放回去。',
    stack: '现在叠着',
  },
  share: {
    challenge: '考考朋友',
    send: '发给朋友',
    reply: '把成绩发回去',
    invitation: (target, numbers) => `你能用 ${numbers} 算出 ${target} 吗？`,
    rules: (rules) => `规则：${rules}。`,
    dare: '你能超过我吗？',
    message: '消息',
    copy: '复制',
    orCopy: '也可以复制后粘贴到聊天里。',
    copied: '已复制，粘贴到聊天里就行。',
    notCopied: '这个浏览器不允许自动复制，请选中消息后手动复制。',
  },

  pad: {
    tiles: '数字牌',
    keys: { negate: '±', join: '拼数' },
    howToMerge: '依次点一个数、一个符号和另一个数。',
    keyboard: '也可以用键盘：按退格键撤销，按 = 确认一个数。',
    numberFirst: '请先点一个数。',
    missed: (value, target) => `结果是${value}，不是${target}。`,
    numbersLeft: (target) => `算出${target}了，但还有数没用上。`,
    undo: '撤销',
    restart: '重来',
    typeIt: '输入算式',
    useTiles: '用数字牌',
    howToType: '写一个完整的算式，或者每行写一步',
    check: '检查',
  },
  finds: {
    newWay: '答对了，这是一种新解法！',
    alreadyFound: '答对了，不过这种解法已经找到过了。',
    yourWays: '你找到的解法',
    count(found, left, exact) {
      if (left) return `已找到${number(found)}种，${exact ? '' : '至少'}还有${number(left)}种`;
      if (!exact) return `已找到${number(found)}种，可能还有`;
      return found ? `${ways(found)}全找到了` : '这道题无解';
    },
  },
  round: {
    start: '开始',
    startClock: (seconds) => `玩${seconds}秒挑战`,
    orSolve: '想直接看答案，就点“求解”。',
    ready: '点“开始”后才会计时。',
    readyTimed: (seconds) => `你有${seconds}秒的时间。`,
    toBeat: (seconds) => `对手 ${clock(seconds)}`,
    noMoreHints: '现在这些牌的提示就这么多。',
    giveUp: '放弃',
    sure: '要放弃这道题吗？',
    sureDaily: '要放弃吗？这道题只有一次机会。',
    keepTrying: '再想想',
    settle: (value, points) => `提交${value}，得${points}分`,
    declareNow: '现在报数',
    stopClock: '停止计时',
    whatHaveYouGot: '你算出了多少？',
    nothing: '没算出来',
    declare: (value) => `报${value}`,
    declareOnly: '报数',
    showWorking: (value) => `请给出${value}的计算过程。`,
    thatsMyWorking: '就是这样算的',
    next: '下一题',
    nextRound: '下一局',
    playAgain: '再做一遍',
    unplayable: '这道题没有找到答案，所以没法挑战。',
  },
  result: {
    recap({ solved, seconds, hints, peeked, points, timed }) {
      if (!solved && !points) return timed ? '这一局没有得分。' : '这道题没算出来。';
      const help = peeked ? '看过答案后' : hints ? `靠${hints}条提示` : '';
      const how = `${help}${solved ? '算出来了' : '算得很接近'}${timed ? '' : `，用时${duration(seconds)}`}`;
      return points ? `${how}，得${points}分。` : `${how}。`;
    },
    practice: (first) => `这次只是练习，成绩仍按第一次算：${first}`,
    replayed: (recap) => `重做只算练习：${recap}`,
    bestTime: (level, daily) => `这是你做${daily ? '每日列车' : ''}${level}题的最快纪录！`,
    levelComplete: (level) => `${level}题你全部做对了！`,
    impossible: (target) => `这些数算不出${target}。`,
    best: (value, points, proven) =>
      `${proven ? '' : '目前'}最接近的结果是${value}，${points ? `能得${points}分` : '不能得分'}。`,
    ways: (value, count, all) => `算出${value}${all ? '共' : '至少'}有${ways(count)}`,
    trick: (name) => `这道题的窍门是“${name}”。`,
  },
  challenge: {
    friends: { names: ['你', '朋友'], wins: ['你赢了！', '朋友赢了。'] },
    strangers: { names: ['挑战方', '应战方'], wins: ['挑战方赢了。', '应战方赢了。'] },
    draw: '双方打成平手。',
    detail({ solved, value, points, hints, peeked }) {
      if (!solved && !points) return '没算出来';
      const made = points && value !== undefined && `算出${signed(value)}，得${points}分`;
      const help = peeked ? '看过答案' : hints && `用了${hints}条提示`;
      return [made, help].filter(Boolean).join('，') || '没用提示';
    },
    helpDecided: '先比谁用的帮助少，再比谁更快。',
    friendsResult: (recap) => `朋友的成绩：${recap}`,
    invited: '朋友向你发起了挑战。',
    lostResult: '没能从这个链接里读出朋友的成绩。',
    alreadyPlayed: '我已经做过了，看双方成绩',
  },
  daily: {
    train: '当天的列车',
    week: '最近七天',
    trainOf: (date, isToday) => (isToday ? `今天 ${date}` : date),
    howTo: '共三道题，顺序不限。点开一节车厢就开始计时。',
    carriage: (level, how) => `${level}：${how.join('，')}`,
    notPlayed: '还没做',
    underWay: '正在做',
    note({ solved, points, peeked, hints }) {
      if (!solved && !points) return '放弃了';
      const notes = [!solved && `${points}分`, peeked && '看过答案', hints && `${hints}条提示`];
      return notes.filter(Boolean).join('，');
    },
    play: (level) => `做${level}题`,
    goOn: (level) => `继续做${level}题`,
    finished: (solved, all) =>
      solved === all ? '三道题全做对了！' : `${number(all)}题做对${number(solved)}题`,
    nextTrain: (hours, minutes) => `下一班列车${hours ? `${hours}小时` : ''}${minutes}分钟后到。`,
    share: '分享',
    todays: '今天的列车',
    toPractice: '去做练习',
    notYet: (date) => `${date}的列车还没到你这里，这是今天的。`,
    gone: (date) => `${date}的列车已经开走了，这是今天的。`,
  },
  practice: {
    level: '难度',
    done: ({ done, all }, level) => `${level}：${number(all)}题已做对${number(done)}题`,
    clock: (seconds) => `${seconds}秒`,
    largeTiles: '大数的张数',
    anyLarge: '不限',
    upToTen: '只用10以内的数',
    practising: (trick) => `正在练习“${trick}”，算作一条提示。`,
    gotAway: '这道题你上次没算出来。',
    runOut: '这类题你都做过了，这道是做过的题。',
    otherLevel: (level) => `当前规则下没有这个难度的题，这道题的难度是“${level}”。`,
    noPuzzle: '按当前的规则和目标，没有找到可出的题。',
    noneDue: '今天没有要重做的题了。',
    sheet: '打印练习卷',
    projector: '课堂投影',
  },
  record: {
    run: (run) => `已连对${number(run)}天`,
    streak: (run, longest) =>
      `每日列车目前连续答对${number(run)}天，最长纪录是${number(longest)}天。`,
    timed: (points, rounds, mean) =>
      `限时挑战：${number(rounds)}局共${number(points)}分，平均每局${number(mean)}分。`,
    needed: (count) => `不用提示再做对${puzzles(count)}，就能看出你有没有变快。`,
    trend: {
      faster: (before, now) => `你变快了，用时从约${before}缩短到约${now}。`,
      slower: (before, now) => `你变慢了，用时从约${before}增加到约${now}。`,
      steady: (_before, now) => `你发挥稳定，用时保持在${now}左右。`,
    },
    timeAxis: '解题用时（已按难度折算）',
    roundAxis: puzzles,
    costliest: (trick) => `你最不熟练的窍门是“${trick}”。`,
    practise: '去练习',
    dueNow: (count) => `有${puzzles(count)}之前没算出来，现在可以重做。`,
    dueTomorrow: (count) => `有${puzzles(count)}没算出来，明天可以重做。`,
    kinds: { daily: '列车', single: '其他' },
    solved: (solved, played, points) =>
      `${number(played)}题做对${number(solved)}题${points ? `，共${number(points)}分` : ''}`,
    best: (seconds) => `最快 ${clock(seconds)}`,
    notSaved: '这台设备的存储出了问题，战绩可能不完整。关闭页面前，请把战绩保存成文件。',
  },
  file: {
    title: '转移战绩',
    why: '保存成文件，就能把战绩带到另一部手机上。添加到iPhone主屏幕的应用一开始没有战绩，也可以这样导入。',
    save: '保存成文件',
    load: '导入文件',
    downloaded: '请到下载列表里查看。如果没有文件，可以把它发给自己。',
    send: '发送文件',
    copied: '这个浏览器不能发送文件，所以已复制你的战绩。请把它粘贴到文本文件里。',
    stuck: '这个浏览器既不能发送文件，也不能复制。你的战绩仍然在这里。',
    added: (byGame) =>
      `已导入${list(byGame.map(({ game, count }) => `“${game}”的${number(count)}条成绩`))}。`,
    nothingNew: '这个文件里的成绩你都已经有了。',
    unsaved: '由于存储空间已满或被禁用，关闭页面后它们就会丢失。',
    unchanged: '你的战绩没有变动。',
    refusals: {
      tooLarge: '这个文件太大了。',
      notARecord: '这不是make10的战绩文件。',
      newer: '这个文件需要更新版本的make10，请联网后刷新页面。',
      damaged: '这个文件已损坏，请重新保存一份。',
    },
  },

  targets: {
    fromTo: (from, to) => `从${from}到${to}`,
    trying: '正在逐个试算…',
    made: (count, exactly, from, to) =>
      count > to - from
        ? `从${from}到${to}全都能算出来`
        : `从${from}到${to}，${exactly ? '' : '至少'}能算出${count}个数`,
    cell: {
      solved: (target) => `${target}，有解`,
      impossible: (target) => `${target}，无解`,
      undecided: (target) => `${target}，不确定`,
    },
    showAs: '显示方式',
    grid: '表格',
    key: '全部答案',
    worksheet: '练习卷',
    listing: '正在找出全部答案…',
    title: '这些数能算出哪些数？',
    task: '用这些数算出下面的每一个数。',
  },
  paper: {
    title: (game, details) => `“${game}”练习题${details.length ? `（${details.join('，')}）` : ''}`,
    large: (count) => (count ? `${count}个大于10的数` : '10以内的数'),
    largeRefused: (game, large) => `这个链接要求“${large}”，但“${game}”没有这个选项。`,
    anyNumbers: '不限数字出题',
    keyTitle: (title) => `参考答案：${title}`,
    name: '姓名',
    makeTarget: (target) => `用下面的每组数算出${target}。`,
    makeEach: '用每组数算出它旁边的目标数。',
    signs: {
      power: [
        '2^3 是乘方，表示 2 × 2 × 2 = 8。',
        '非零数的0次方等于1，例如 7^0 = 1。',
        '负指数表示倒数，例如 2^(−3) = 1 ÷ (2 × 2 × 2)。',
        '分数指数表示开方，例如 9^(1/2) = 3，8^(1/3) = 2。',
      ],
      root: '√9 是开平方，因为 3 × 3 = 9，所以它等于3。',
      factorial: '4! 是阶乘，表示 4 × 3 × 2 × 1 = 24。另外规定 0! = 1。',
      negate: '数的前面可以加负号，例如 −2 + 5 = 3。',
      join: '数字可以拼在一起，例如1和2拼成12。',
      decimal: '数字的前面或中间可以加小数点，例如 .4 或 1.5。',
      doubleFactorial: '7!! 是双阶乘，表示 7 × 5 × 3 × 1 = 105。',
    },
    puzzles: '题目',
    key: '答案',
    print: '打印',
    noPrinting: '如果没有反应，请把本页链接复制到常用的浏览器里再打印。',
    newSheet: '换一批题',
    fewer(count, all) {
      if (!count) return all ? '没有符合条件的题。' : '没有找到符合条件的题。';
      if (all) return `符合条件的一共只有${puzzles(count)}。`;
      return `符合条件的只找到${puzzles(count)}，可能还有更多。`;
    },
  },
  projector: {
    previous: '上一题',
    timeUp: '时间到！',
    round: (round, details) => [`第${round}题`, ...details].join('，'),
    answer: '答案',
    pause: '暂停',
    resume: '继续',
    noMore: '符合条件的题已经出完了。',
  },
  map: {
    which: (target) => `哪些号码能算出${target}？`,
    trying: (all) => `正在试算全部${number(all)}个车厢号。`,
    share: (share, exactly, target) => `${exactly ? '' : '至少'}${percent(share)}能算出${target}`,
    count: (count, all) => `${number(all)}个车厢号里，${number(count)}个有解。`,
    chart: '全部车厢号的全景图。按方向键移动，按回车键打开。',
    firstDigits: '前两位',
    lastDigits: '后两位',
    closeUp: '局部放大',
    cell: (carriage, grade) => `${carriage}，${grade}`,
    toCome: '还没算到',
    guide: '左右滑动可以放大查看，点一下就能打开那个号码。',
    key: '图例',
    hardest: '最难的号码',
  },
  settings: {
    title: '玩法和规则',
    game: '玩法',
    numbers: '数的用法',
    inOrder: { name: '顺序不能变', example: '1234要从左到右，如 1 + 2 + 3 + 4' },
    useAll: { name: '每个数都要用', example: '关闭后，2579只算 2 × 5 也行' },
    operators: '可用的运算',
    joinExample: '1和2拼成12',
    stepsOnTheWay: '中间结果',
    steps: {
      any: { name: '可以是分数', example: '1 ÷ 5 也可以' },
      whole: { name: '必须是整数', example: '2 − 5 可以，1 ÷ 5 不行' },
      nonNegative: { name: '必须是0或正整数', example: '5 − 5 可以，2 − 5 和 1 ÷ 5 不行' },
      positive: { name: '必须是正整数', example: '5 − 2 可以，5 − 5 和 1 ÷ 5 不行' },
    },
    standardRules: '恢复标准规则',
    language: '语言',
    phonesLanguage: '跟随系统',
    notices: '第三方许可声明',
    temporary: '这是临时规则，在这里改动不会保存。',
    useMine: '用我的规则',
    keepThese: '保存这套规则',
    done: '完成',
  },

  speech: {
    add: '加',
    subtract: '减',
    multiply: '乘',
    divide: '除以',
    power: '乘方',
    root: '根号',
    factorial: '的阶乘',
    negate: '负',
    doubleFactorial: '的双阶乘',
    '(': '左括号',
    ')': '右括号',
    '=': '等于',
    fraction: '$2分之$1',
    plainPower: '的$1次方',
  },
} satisfies Words;

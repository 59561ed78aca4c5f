import type * as en from './en.js';
import { grouped } from './grouped.js';

export const operators: typeof en.operators = {
  add: '足し算',
  subtract: '引き算',
  multiply: 'かけ算',
  divide: '割り算',
  power: '累乗',
  root: 'ルート',
  factorial: '階乗',
  negate: 'マイナス符号',
  join: '数字をつなげる書き方',
  decimal: '小数点',
  doubleFactorial: '二重階乗',
};

const noun = (operator: string) => operators[operator as keyof typeof operators];

const unknownName = (name: string, ...names: string[]) =>
  `「${name}」は使えません。使えるのは ${names.join('、')} です。`;

const badChoice = (option: string, given: string, ...choices: string[]) =>
  `「${option}」に「${given}」は指定できません。${choices.join('、')} から選んでください。`;

const TYPE_A_PUZZLE = '1 1 5 8 = 10 のように、使う数と目標の数だけを入力してください。';
const WRITE_AN_ANSWER = '1 + 4 = 5, 5 × 2 = 10 のように、式だけを書いてください。';

export const catalogue: typeof en.catalogue = {
  empty: () => '数字を入力してください。',
  'empty/target': () => '目標の数も入力してください。',
  'too-few-numbers': () => '数を2つ以上入力してください。',
  'too-few-numbers/none': (text) => `「${text}」には数がありません。${TYPE_A_PUZZLE}`,
  'too-many-numbers': () => '数が多すぎます。使えるのは10個までです。',
  'not-a-number/typed': (text) => `「${text}」は数ではありません。${TYPE_A_PUZZLE}`,
  'not-a-number/typed-target': (text) =>
    `「${text}」は目標にできません。24 のように整数を1つ入力してください。`,
  ambiguous: (text) =>
    `「${text}」は2通りに読めます。4 4 10 10 のように、整数をスペースで区切ってください。`,
  'ambiguous/carriage': (text) =>
    `「${text}」は2通りに読めます。6127 のように使う数字だけを入力するか、61, 27 のようにカンマで区切ってください。`,
  'ambiguous/label': (text) => `「${text}」が何の数かわかりません。${TYPE_A_PUZZLE}`,
  'ambiguous/target': (number) =>
    `${number}は目標の数ですか？その場合は、最後に = ${number} と書いてください。`,
  'number-out-of-range': () => '使える数は−100万から100万までです。',
  'target-out-of-range': () => '目標にできる数は−1兆から1兆までです。',
  'too-long': () => '長すぎます。500文字以内で入力してください。',

  correct: (value) => `正解です！${grouped(value)}になりました。`,
  'wrong-value': (value) => `その式は${grouped(value)}になります。`,
  'wrong-value/read-as': (value, reading) =>
    `その式は ${reading} という意味なので、${grouped(value)}になります。`,
  'wrong-value/step': (step, value, claim) =>
    `${step} は${grouped(claim)}ではなく${grouped(value)}になります。`,
  'unused-number': (...numbers) =>
    `${new Intl.ListFormat('ja').format(numbers)}をまだ使っていません。`,
  'unknown-number': (number) => `${number}は問題にない数です。`,
  'unknown-number/too-often': (number) => `${number}を使う回数が多すぎます。`,
  'unknown-number/negative': (size) => `問題の数は−${size}です。(−${size}) と書いてください。`,
  'unknown-number/leading-zero': () => '0で始まる数は使えません。',
  'out-of-order': (number) => `${number}の位置が違います。数は問題と同じ順番で使ってください。`,
  'out-of-order/tiles': () => '順番は変えられません。となり合う2つの数を、左から選んでください。',
  'operator-not-allowed': (operator) => `このルールでは${noun(operator)}は使えません。`,
  'operator-not-allowed/double-factorial': () =>
    'このルールでは二重階乗は使えません。階乗を2回使うときは (3!)! のように書いてください。',
  undefined: (step) => `${step} は計算できません。`,
  'undefined/divides-by-zero': () => '0で割ることはできません。',
  'step-not-allowed/negative-root': (step) => `${step} は負の数のルートになるので使えません。`,
  'step-not-allowed/inexact': (step) => `${step} は整数にも分数にもならないので使えません。`,
  'step-not-allowed/inexact-root': (step) =>
    `${step} は整数にも分数にもなりません。√(2 × 8) のように先にかけ算をすることはできます。`,
  'step-not-allowed/factorial': (step) =>
    `${step} は計算できません。階乗が使えるのは0以上の整数だけです。`,
  'step-not-allowed/fraction': (step) =>
    `${step} は分数になります。このルールでは、途中の計算も整数でなければなりません。`,
  'step-not-allowed/not-positive': (step) =>
    `${step} は0以下になります。このルールでは、途中の計算も正の数でなければなりません。`,
  'step-not-allowed/negative': (step) =>
    `${step} は負の数になります。このルールでは、途中の計算も0以上でなければなりません。`,
  'step-not-allowed/too-big': (step) =>
    `${step} は大きすぎます。途中の計算で使える数は10の18乗までです。`,
  'step-not-allowed/not-digits': () =>
    'つなげたり小数点をつけたりできるのは、問題にある1けたの数字だけです。',
  'step-not-allowed/two-points': () => '1つの数につけられる小数点は1つだけです。',
  'step-not-allowed/too-many': () => '手数が多すぎます。50手以内で作ってください。',
  'too-large': () => '途中の数が大きすぎて確かめられません。計算できるのは10の37乗くらいまでです。',
  'syntax/empty': () => '答えを入力してください。',
  'syntax/stray': (text) => `「${text}」は数でも計算の記号でもありません。${WRITE_AN_ANSWER}`,
  'syntax/word': (text) => `ここでは「${text}」を読み取れません。${WRITE_AN_ANSWER}`,
  'syntax/lone-number': (number) => `${number}はどの計算にも入っていません。${WRITE_AN_ANSWER}`,
  'syntax/no-number': () => 'この記号の前に数が必要です。',
  'syntax/no-operator': () => 'この2つの数の間に、計算の記号が必要です。',
  'syntax/unfinished': () => '式が途中で終わっています。最後に数が必要です。',
  'syntax/unclosed': () => 'このかっこが閉じられていません。',
  'syntax/unopened': () => 'この閉じかっこに対応する開きかっこがありません。',
  'syntax/factorials': () => '階乗を続けて使うときは、(3!)! のようにかっこをつけてください。',
  'syntax/point': () => '小数点は .4 や 4.4 のように数字の前につけてください。',
  'syntax/too-deep': () => 'かっこや計算の入れ子が深すぎます。',
  'syntax/too-many-steps': () =>
    '手順が多すぎて確かめられません。値が変わらない計算は省いてください。',
  'syntax/too-long': () => '答えが長すぎます。500文字以内で入力してください。',

  'hint/closest': (value) =>
    `目標の数は作れません。${grouped(value)}を目指しましょう。これより近い整数は作れません。`,
  'hint/undo': (count) => `今の数からは作れません。${count}手戻しましょう。`,
  'hint/go-back': (count) => `${count}手戻せば作れます。`,
  'hint/made': (value) => `${grouped(value)}はもうできています。`,
  'hint/moves': (count, value) => `あと${count}手で${grouped(value)}を作れます。`,
  'hint/need-fraction': () => '途中で分数が必要です。',
  'hint/need': (operator) => `${noun(operator)}を使う必要があります。`,
  'hint/pair': (number) => `2つの${number}は打ち消し合います。`,
  'hint/numbers': (...numbers) =>
    `ポイントになる数は${new Intl.ListFormat('ja').format(numbers)}です。`,
  'hint/aim': (step) => `最後の計算が ${step} になるようにしましょう。`,
  'hint/start': (step) => `まず ${step} を計算してみましょう。`,
  'hint/answer': (answer, value) => `${answer} = ${value}`,
  'trick/fraction': () => '途中で分数を作ってみましょう。',
  'trick/zero': () => 'いらない数は、0を使って消してみましょう。',
  'trick/cancel': () => '打ち消し合う2つの数があります。',
  'trick/spare': (count) => `${count}つの数だけで作れます。`,
  'trick/operator': (operator) => `${noun(operator)}を使ってみましょう。`,
  'trick/sum': () => '足し算と引き算だけで作れます。',
  'trick/negative': () => '途中で負の数を作ってみましょう。',
  'trick/top-up': () => '目標より小さい数を作ってから、残りを足してみましょう。',
  'trick/overshoot': () => '目標より大きい数を作ってから、引き算をしてみましょう。',
  'trick/divide': () => '最後に割り算をしてみましょう。',
  'trick/factors': (left, right) => `${left}と${right}を作って、かけ合わせてみましょう。`,

  'not-a-number': () => '整数だけを使ってください。',
  'not-a-number/target': () => '目標は整数にしてください。',
  'not-a-number/list': () => '問題には数の配列が必要です。',
  'not-a-number/text': () => '文字列ではありません。',
  'not-a-number/named': (name) => `「${name}」は整数にしてください。`,
  'unknown-game': (name) => `「${name}」という名前のゲームはありません。`,
  'bad-rules/name': unknownName,
  'bad-rules/object': () => '「rules」はオブジェクトにしてください。',
  'bad-rules/list': () => '「operators」は配列にしてください。',
  'bad-rules/boolean': (name) => `「${name}」は true か false にしてください。`,
  'bad-option/name': unknownName,
  'bad-option/move': () => '手は、演算とそのタイルの組を並べた配列で渡してください。',
  'bad-option/object': () => 'オプションはオブジェクトで渡してください。',
  'bad-option/whole': (name, least, most) =>
    `「${name}」は${least}から${most}までの整数にしてください。`,
  'bad-option/date': () => '実在する日付を YYYY-MM-DD の形で渡してください。',
  'bad-option/nested': () => 'onProgress からのソルバーの呼び出しが深すぎます。',
  'bad-option/effort': () => '「effort」は0より大きい数にしてください。',
  'bad-option/function': (name) => `「${name}」は関数にしてください。`,
  'bad-option/targets': () => '「from」から「to」までの目標は1〜10,000個にしてください。',
  'bad-rules/choice': badChoice,
  'bad-option/choice': badChoice,
  'bad-option/missing': (option) => `「${option}」を指定してください。`,
};

export const trickNames: typeof en.trickNames = {
  'trick/fraction': '分数を使う',
  'trick/zero': '0で消す',
  'trick/cancel': '打ち消し合う',
  'trick/spare': '少ない数で作る',
  'trick/operator': '最後は特別な演算',
  'trick/sum': '足し算と引き算だけ',
  'trick/negative': '負の数を使う',
  'trick/top-up': '残りを足す',
  'trick/overshoot': '大きく作って引く',
  'trick/divide': '最後は割り算',
  'trick/factors': '最後はかけ算',
};

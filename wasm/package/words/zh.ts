import type * as en from './en.js';
import { grouped } from './grouped.js';

export const operators: typeof en.operators = {
  add: '加法',
  subtract: '减法',
  multiply: '乘法',
  divide: '除法',
  power: '乘方',
  root: '开平方',
  factorial: '阶乘',
  negate: '负号',
  join: '拼数',
  decimal: '小数点',
  doubleFactorial: '双阶乘',
};

const noun = (operator: string) => operators[operator as keyof typeof operators];

const unknownName = (name: string, ...names: string[]) =>
  `“${name}”无效，可用的有：${names.join('、')}。`;

const badChoice = (option: string, given: string, ...choices: string[]) =>
  `“${option}”不能是“${given}”，请从这些值中选择：${choices.join('、')}。`;

const TYPE_A_PUZZLE = '请只输入要用的数和目标数，例如 1 1 5 8 = 10。';
const WRITE_AN_ANSWER = '请只写算式，例如 1 + 4 = 5, 5 × 2 = 10。';

export const catalogue: typeof en.catalogue = {
  empty: () => '请先输入数字。',
  'empty/target': () => '请再输入目标数。',
  'too-few-numbers': () => '请至少输入2个数。',
  'too-few-numbers/none': (text) => `“${text}”里没有数字。${TYPE_A_PUZZLE}`,
  'too-many-numbers': () => '数太多了，最多只能用10个。',
  'not-a-number/typed': (text) => `“${text}”不是数字。${TYPE_A_PUZZLE}`,
  'not-a-number/typed-target': (text) => `“${text}”不能作为目标，请输入一个整数，例如 24。`,
  ambiguous: (text) => `“${text}”有两种读法。请输入整数，并用空格隔开，例如 4 4 10 10。`,
  'ambiguous/carriage': (text) =>
    `“${text}”有两种读法。请只输入要用的数字，例如 6127；或者用逗号把各个数隔开，例如 61, 27。`,
  'ambiguous/label': (text) => `不清楚“${text}”指的是什么。${TYPE_A_PUZZLE}`,
  'ambiguous/target': (number) => `${number}是目标数吗？如果是，请在最后写上 = ${number}。`,
  'number-out-of-range': () => '每个数都必须在−100万到100万之间。',
  'target-out-of-range': () => '目标数必须在−1万亿到1万亿之间。',
  'too-long': () => '内容太长了，最多只能输入500个字符。',

  correct: (value) => `答对了，结果正好是${grouped(value)}。`,
  'wrong-value': (value) => `这个算式的结果是${grouped(value)}。`,
  'wrong-value/read-as': (value, reading) =>
    `这个算式要按 ${reading} 来算，结果是${grouped(value)}。`,
  'wrong-value/step': (step, value, claim) =>
    `${step} 等于${grouped(value)}，不等于${grouped(claim)}。`,
  'unused-number': (...numbers) => `${new Intl.ListFormat('zh').format(numbers)}还没有用上。`,
  'unknown-number': (number) => `题目里没有${number}这个数。`,
  'unknown-number/too-often': (number) => `${number}用的次数太多了。`,
  'unknown-number/negative': (size) => `题目里的数是−${size}，请写成 (−${size})。`,
  'unknown-number/leading-zero': () => '拼成的数不能以0开头。',
  'out-of-order': (number) => `${number}的位置不对，请按题目里的顺序使用数字。`,
  'out-of-order/tiles': () => '顺序不能改变，请选相邻的两个数，先选左边的。',
  'operator-not-allowed': (operator) => `当前规则不允许使用${noun(operator)}。`,
  'operator-not-allowed/double-factorial': () =>
    '当前规则不允许使用双阶乘。如果要连做两次阶乘，请写成 (3!)! 的形式。',
  undefined: (step) => `${step} 没有意义，无法计算。`,
  'undefined/divides-by-zero': () => '0不能作除数。',
  'step-not-allowed/negative-root': (step) => `${step} 是对负数开方，不能这样算。`,
  'step-not-allowed/inexact': (step) => `${step} 开不尽，所以不能用。`,
  'step-not-allowed/inexact-root': (step) => `${step} 开不尽。可以先相乘再开方，例如 √(2 × 8)。`,
  'step-not-allowed/factorial': (step) => `${step} 无法计算，只有0和正整数才有阶乘。`,
  'step-not-allowed/fraction': (step) => `${step} 的结果是分数，而规则要求每一步都得到整数。`,
  'step-not-allowed/not-positive': (step) => `${step} 的结果不是正数，而规则要求每一步都大于0。`,
  'step-not-allowed/negative': (step) => `${step} 的结果是负数，而规则要求每一步都不小于0。`,
  'step-not-allowed/too-big': (step) => `${step} 太大了，每一步的结果都不能超过10的18次方。`,
  'step-not-allowed/not-digits': () => '只有题目给出的一位数才能拼在一起或加小数点。',
  'step-not-allowed/two-points': () => '一个数只能有一个小数点。',
  'step-not-allowed/too-many': () => '步数太多了，最多只能算50步。',
  'too-large': () => '有一步的结果太大，无法检查。最大只能算到约10的37次方。',
  'syntax/empty': () => '请先输入答案。',
  'syntax/stray': (text) => `“${text}”既不是数字，也不是运算符号。${WRITE_AN_ANSWER}`,
  'syntax/word': (text) => `这里的“${text}”无法识别。${WRITE_AN_ANSWER}`,
  'syntax/lone-number': (number) => `${number}不属于任何一步计算。${WRITE_AN_ANSWER}`,
  'syntax/no-number': () => '这个符号前面少了一个数。',
  'syntax/no-operator': () => '这两个数之间少了运算符号。',
  'syntax/unfinished': () => '算式还没写完，最后少了一个数。',
  'syntax/unclosed': () => '这个左括号没有对应的右括号。',
  'syntax/unopened': () => '这个右括号没有对应的左括号。',
  'syntax/factorials': () => '连续做阶乘时请加上括号，例如 (3!)!。',
  'syntax/point': () => '小数点后面必须紧跟数字，例如 .4 或 4.4。',
  'syntax/too-deep': () => '括号或步骤嵌套的层数太多了。',
  'syntax/too-many-steps': () => '步骤太多，无法检查。请删掉那些不改变数值的步骤。',
  'syntax/too-long': () => '答案太长了，最多只能输入500个字符。',

  'hint/need-fraction': () => '计算过程中需要用到分数。',
  'hint/need': (operator) => `这道题需要用到${noun(operator)}。`,
  'hint/pair': (number) => `两个${number}可以互相抵消。`,
  'hint/numbers': (...numbers) => `关键的数是${new Intl.ListFormat('zh').format(numbers)}。`,
  'hint/aim': (step) => `想办法让最后一步是 ${step}。`,
  'hint/start': (step) => `可以先算 ${step}。`,
  'hint/answer': (answer, value) => `${answer} = ${value}`,
  'trick/fraction': () => '试试在中间先算出一个分数。',
  'trick/zero': () => '试试借助0，把用不上的数消掉。',
  'trick/cancel': () => '有两个数可以互相抵消。',
  'trick/spare': (count) => `只用其中${count}个数就能算出来。`,
  'trick/operator': (operator) => `试试用上${noun(operator)}。`,
  'trick/sum': () => '只用加法和减法就能算出来。',
  'trick/negative': () => '试试在中间先算出一个负数。',
  'trick/top-up': () => '先凑出一个比目标小的数，再把差的部分加上。',
  'trick/overshoot': () => '先凑出一个比目标大的数，再减去多出的部分。',
  'trick/divide': () => '试试最后一步用除法。',
  'trick/factors': (left, right) => `先分别凑出${left}和${right}，再把它们相乘。`,

  'not-a-number': () => '只能使用整数。',
  'not-a-number/target': () => '目标必须是整数。',
  'not-a-number/list': () => '题目需要一个数字数组。',
  'not-a-number/text': () => '这不是字符串。',
  'not-a-number/named': (name) => `“${name}”必须是整数。`,
  'unknown-game': (name) => `没有名为“${name}”的游戏。`,
  'bad-rules/name': unknownName,
  'bad-rules/object': () => '“rules”必须是对象。',
  'bad-rules/list': () => '“operators”必须是数组。',
  'bad-rules/boolean': (name) => `“${name}”必须是 true 或 false。`,
  'bad-option/name': unknownName,
  'bad-option/move': () => '步骤必须是数组，每一步包含运算符和所用的数字牌。',
  'bad-option/object': () => '选项必须是对象。',
  'bad-option/whole': (name, least, most) => `“${name}”必须是${least}到${most}的整数。`,
  'bad-option/date': () => '请按 YYYY-MM-DD 给出真实的日期。',
  'bad-option/nested': () => '从 onProgress 调用求解器的嵌套层数太多。',
  'bad-option/effort': () => '“effort”必须是大于0的数。',
  'bad-option/function': (name) => `“${name}”必须是函数。`,
  'bad-option/targets': () => '“from”到“to”必须包含1到10,000个目标。',
  'bad-rules/choice': badChoice,
  'bad-option/choice': badChoice,
  'bad-option/missing': (option) => `缺少“${option}”。`,
};

export const trickNames: typeof en.trickNames = {
  'trick/fraction': '借助分数',
  'trick/zero': '用0消去多余的数',
  'trick/cancel': '互相抵消',
  'trick/spare': '少用几个数',
  'trick/operator': '最后用特殊运算',
  'trick/sum': '只用加减',
  'trick/negative': '借助负数',
  'trick/top-up': '先凑小再补足',
  'trick/overshoot': '先凑大再减去多余',
  'trick/divide': '最后用除法',
  'trick/factors': '凑出两个因数',
};

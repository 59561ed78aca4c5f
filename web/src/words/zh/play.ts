import { clock, date, list, number } from '../format.ts';
import type { LaterWords } from '../index.ts';

export const play: LaterWords['play'] = {
  make: (target) => `算出${target}`,
  tiles: '数字牌',
  keys: { negate: '±', join: '拼数' },
  howToMerge: '依次点数字、运算符、数字。',
  keyboard: '也可以用键盘：退格键撤销，= 确定数字。',
  numberFirst: '请先选数字。',
  missed: (value, target) => `结果是${value}，不是${target}。`,
  numbersLeft: (target) => `结果是${target}，但每个数都要用。`,
  undo: '撤销',
  restart: '重来',
  typeIt: '输入算式',
  useTiles: '用数字牌',
  yourAnswer: '你的答案',
  howToType: '你的答案：一个算式，或每行一步',

  newWay: '答对了，是新解法。',
  alreadyFound: '答对了，但已经找到过。',
  yourWays: '已找到',
  found(found, left, exact) {
    if (left) return `已找到${number(found)}种，${exact ? '' : '至少'}还有${number(left)}种`;
    if (!exact) return `已找到${number(found)}种，可能还有`;
    return found ? `已找到全部${number(found)}种` : '无解';
  },

  start: '开始',
  ready: '开始后才计时。',
  toBeat: (seconds) => `对手用时：${clock(seconds)}`,
  giveUp: '放弃',
  sure: '放弃这题吗？',
  sureDaily: '放弃每日一题吗？只有一次机会。',
  showAnswer: '看答案',
  keepTrying: '继续',
  declare: (value, points) => `提交${value}，得${points}分`,
  cannotDeclare: '差10以内才能提交',
  recap({ solved, seconds, hints, peeked, points }) {
    if (!solved && !points) return '这题没算出来。';
    const help = peeked ? '看过答案' : hints ? `提示${hints}次` : '没用提示';
    const score = points ? `，得${points}分` : '';
    return `${solved ? '答对了' : '差一点'}！用时${clock(seconds)}，${help}${score}。`;
  },
  trick: (name) => `技巧：${name}`,
  notSaved: '无法保存，新的记录关闭页面后会丢失。',
  playAgain: '再试一次',
  more: '更多题目',
  unplayable: '没有找到答案，无法挑战。',

  challenge: '挑战朋友',
  sendBack: '发回结果',
  dailyTitle: (game, day) => `${game}，${date(day)}的题目`,
  dare: (recap) => `${recap}你能赢我吗？`,
  lostResult: '朋友的结果已损坏，但还是可以挑战。',
  alreadyPlayed: '我做过了，看双方结果',
  winner: (lead) => (lead > 0 ? '你赢了。' : lead < 0 ? '朋友赢了。' : '平局。'),
  helpDecided: '先比提示多少，再比用时。',
  friend: (recap) => `朋友的结果：${recap}`,
  friendsAnswer: '朋友的答案',
  bothAnswered: '你们的答案',

  level: '难度',
  today: '今日',
  kinds: { daily: '每日一题', single: '其他' },
  dailyOf: (day) => `${date(day)}的题目`,
  todays: '每日一题',
  next: '下一题',
  again: '这题上次没算出来。',
  practising: (trick) => `正在练习：${trick}`,
  otherLevel: (level) => `没有找到该难度的题目。这题是：${level}`,
  noPuzzle: '没有找到符合当前规则和目标的题目。',
  noneGotAway: '错题都算出来了。',
  largeTiles: '大数',
  anyLarge: '不限',
  recordLink: (run) => (run > 1 ? `记录：连续${number(run)}天` : '记录'),

  record: {
    empty: '你的用时会显示在这里。',
    streak: (run, longest) => `每日一题：连续${number(run)}天，最长${number(longest)}天。`,
    times: (times) => `最近用时：${list(times.map(clock))}`,
    pace: (level, before, now) =>
      now === before
        ? `${level}：稳定在约${clock(now)}。`
        : `${level}：变${now < before ? '快' : '慢'}了，从约${clock(before)}到${clock(now)}。`,
    costliest: (trick) => `最费时的技巧：${trick}`,
    practise: '去练习',
    gotAway: (count) => `错题：${number(count)}道`,
    solved: (solved, played, points) =>
      `${number(played)}题答对${number(solved)}题${points ? `，得${number(points)}分` : ''}`,
    best: (seconds) => `最快${clock(seconds)}`,
  },

  file: {
    title: '转移记录',
    why: '用文件可以把记录转移到其他手机，或iPhone主屏幕上的应用。',
    save: '保存文件',
    load: '导入文件',
    added: (count) => (count ? `已导入${number(count)}条记录。` : '文件里的记录都已经有了。'),
    unsaved: '已导入，但无法保存，关闭页面后会丢失。',
    refused: (why) => `${why}你的记录不变。`,
    refusals: {
      tooLarge: '文件太大了。',
      notARecord: '文件不是make10的记录。',
      newer: '需要新版make10，请联网后刷新。',
      damaged: '文件已损坏，请重新保存。',
    },
  },
};

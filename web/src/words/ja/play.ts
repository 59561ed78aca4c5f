import { clock, date, list, number } from '../format.ts';
import type { LaterWords } from '../index.ts';

export const play: LaterWords['play'] = {
  make: (target) => `${target}を作る`,
  tiles: 'タイル',
  keys: { negate: '±', join: '連結' },
  howToMerge: '数、演算、数の順にタップ。',
  keyboard: 'キーボードでも入力できます。Backspaceで1つ戻し、= で数を確定。',
  numberFirst: '先に数を選んでください。',
  missed: (value, target) => `${target}ではなく${value}になります。`,
  numbersLeft: (target) => `${target}ですが、数は全部使ってください。`,
  undo: '1つ戻す',
  restart: '最初から',
  typeIt: '式を入力',
  useTiles: 'タイル',
  yourAnswer: 'あなたの答え',
  howToType: '答えを1つの式か、1行ずつで',

  newWay: '正解、新しい答えです。',
  alreadyFound: '正解ですが、発見済みです。',
  yourWays: '見つけた答え',
  found(found, left, exact) {
    if (left) return `${number(found)}通り発見、残り${number(left)}通り${exact ? '' : '以上'}`;
    if (!exact) return `${number(found)}通り発見、まだあるかも`;
    return found ? `全${number(found)}通り発見` : '作れません';
  },

  start: 'スタート',
  ready: 'スタートからタイムを計ります。',
  toBeat: (seconds) => `相手のタイム：${clock(seconds)}`,
  giveUp: 'あきらめる',
  sure: 'あきらめますか？',
  sureDaily: 'あきらめますか？今日の問題は1回だけです。',
  showAnswer: '答えを見る',
  keepTrying: '続ける',
  declare: (value, points) => `${value}で確定、${points}点`,
  cannotDeclare: '差10以内で確定',
  recap({ solved, seconds, hints, peeked, points }) {
    if (!solved && !points) return '解けませんでした。';
    const help = peeked ? '答えを見たあと' : hints ? `ヒント${hints}回` : 'ヒントなし';
    const score = points ? `、${points}点` : '';
    return `${solved ? '正解' : 'おしい'}！${clock(seconds)}、${help}${score}。`;
  },
  trick: (name) => `コツ：${name}`,
  notSaved: '保存できず、新しい記録はページを閉じると消えます。',
  playAgain: 'もう一度',
  more: 'ほかの問題',
  unplayable: '答えが見つからないため、挑戦できません。',

  challenge: '友だちに挑戦',
  sendBack: '結果を返信',
  dailyTitle: (game, day) => `${game}、${date(day)}の問題`,
  dare: (recap) => `${recap}これに勝てる？`,
  lostResult: '友だちの結果は読めませんでしたが、挑戦はできます。',
  alreadyPlayed: '挑戦済みなので結果を見る',
  winner: (lead) => (lead > 0 ? 'あなたの勝ち。' : lead < 0 ? '友だちの勝ち。' : '引き分け。'),
  helpDecided: 'タイムよりヒントの少なさが優先です。',
  friend: (recap) => `友だちの結果：${recap}`,
  friendsAnswer: '友だちの答え',
  bothAnswered: '2人の答え',

  level: 'レベル',
  today: '今日',
  kinds: { daily: '今日の問題', single: 'その他' },
  dailyOf: (day) => `${date(day)}の問題`,
  todays: '今日の問題',
  next: '次の問題',
  again: '前回解けなかった問題です。',
  practising: (trick) => `練習中：${trick}`,
  otherLevel: (level) => `そのレベルの問題は見つかりませんでした。これは${level}です。`,
  noPuzzle: 'このルールと目標の問題は見つかりませんでした。',
  noneGotAway: '解けなかった問題はもうありません。',
  largeTiles: '大きい数',
  anyLarge: '自由',
  recordLink: (run) => (run > 1 ? `記録：${number(run)}日連続` : '記録'),

  record: {
    empty: 'ここにタイムが出ます。',
    streak: (run, longest) => `今日の問題：${number(run)}日連続、最長${number(longest)}日。`,
    times: (times) => `最近のタイム：${list(times.map(clock))}`,
    pace: (level, before, now) =>
      now === before
        ? `${level}：約${clock(now)}のままです。`
        : `${level}：約${clock(before)}から${clock(now)}に${now < before ? '速' : '遅'}くなりました。`,
    costliest: (trick) => `苦手なコツ：${trick}`,
    practise: '練習する',
    gotAway: (count) => `解けなかった問題：${number(count)}問`,
    solved: (solved, played, points) =>
      `${number(played)}問中${number(solved)}問正解${points ? `、${number(points)}点` : ''}`,
    best: (seconds) => `最速${clock(seconds)}`,
  },

  file: {
    title: '記録の引き継ぎ',
    why: '別の端末やiPhoneのホーム画面のアプリには、ファイルで記録を移せます。',
    save: 'ファイルに保存',
    load: '読み込む',
    added: (count) => (count ? `${number(count)}件追加しました。` : '全部読み込み済みです。'),
    unsaved: '読み込みましたが保存できず、ページを閉じると消えます。',
    refused: (why) => `${why}記録は元のままです。`,
    refusals: {
      tooLarge: 'ファイルが大きすぎます。',
      notARecord: 'make10の記録ではありません。',
      newer: '新しいmake10が必要です。オンラインで再読み込みしてください。',
      damaged: 'ファイルが壊れています。もう一度保存してください。',
    },
  },
};

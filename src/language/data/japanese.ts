import type { Language } from '../language.js';

const HIRAGANA = Array.from({ length: 0x56 }, (_, index) => String.fromCharCode(0x3041 + index)).join(' ');

/** Each character is a word, so a phrase needs no underscores. Hiragana mostly spell particles and endings. */
export const japanese: Language = {
  decimalMark: '.',
  phrases: {
    filler: HIRAGANA,
    article: '',
    determiner: '',
    preposition: '',
    copula: 'は',
    conjunction: '',

    cardinal: '0: 零 〇; 1: 一 壱; 2: 二 弐; 3: 三; 4: 四; 5: 五; 6: 六; 7: 七; 8: 八; 9: 九',
    ordinal: '',
    last: '',
    scale: '10: 十; 100: 百; 1000: 千; 1e4: 万; 1e8: 億; 1e12: 兆',
    denominator: '2: 半 半分',
    joiner: '',
    decimalPoint: '',
    minus: 'マイナス 氷点下 零下',
    through: 'から',
    unlimited: '無制限 無期限 無限 永久 上限なし',
    quantifier: '無料 無償 全額 すべて 直ちに',

    unit: `ms: ミリ秒; s: 秒 秒間; min: 分 分間; h: 時間; d: 日 日間; week: 週 週間; month: (か|ヶ|ヵ|カ|ケ|箇)月(|間) 月; year: 年 年間; age: 歳 才;
      workday: 営業日; mm: ミリ ミリメートル; cm: センチ センチメートル; m: メートル; km: キロメートル; kilo: キロ; m²: 平方メートル; ml: ミリリットル;
      l: リットル; mg: ミリグラム; g: グラム; kg: キログラム; t: トン; °: 度; %: パーセント; V: ボルト; A: アンペア; W: ワット; JPY: 円; $: ドル;
      EUR: ユーロ; times: 回 倍; piece: 個 つ 件 名 人 台 枚 本 錠 冊 階; tenth: 割`,
    times: '',
    frequency: '1 h: 毎時; 1 d: 毎日; 2 d: 隔日; 1 night: 毎晩; 2 week: 隔週; 2 month: 隔月',
    every: '1: 毎',

    month: '',
    weekday: '1: 月曜(|日); 2: 火曜(|日); 3: 水曜(|日); 4: 木曜(|日); 5: 金曜(|日); 6: 土曜(|日); 7: 日曜(|日)',
    dateJoiner: '',
    clockOffset: '',
    namedTime: '12: 正午',
    clock: 'am: 午前; pm: 午後; clock: 時',

    negation: 'ません ない なかった なく なけれ なし ず 無 不 非 未',
    echo: '',
    privative: '避 控 除 のみ だけ',
    restriction: '',
    obligation: `must: (なければ|なくては|ねば)(ならない|なりません|いけない|いけません) ものと(する|します) 必ず; need: 必要 必須 義務;
      should: べき 望ましい 推奨 お(勧|すす)め (ほう|方)が(よい|良い|いい); may: でき 可能 可 任意 (て|で)も(よい|良い|いい|構いません|かまいません) 許可 不要
      必要(は|が)(ありません|ない);
      forbidden: 禁止 厳禁 禁じ (て|で)は(ならない|なりません|いけない|いけません)`,
    bound: `less: 未満 下回; atMost: 以下 以内 最大 最高 最長 上限 多くとも; more: 超 上回; atLeast: 以上 少なくとも 最低 最小 最短 下限;
      exactly: ちょうど; before: 前 以前 まで 遅くとも; after: 後 以降 以後 早くとも`,
    looseBound: '',
    idiom: `(少|危)な(い|く) (だけで|のみなら)(なく|ず) まず ずつ わず(か|かに) ずれ 無線 非常 未来 不(具合|動産|明) 一(般|部|定|緒|覧|時的|方|致|旦|切|番)
      (統|同|唯|万)一 十分(な|に) 第三者 名前 最後 前(提|面) 半(導体|角|径) 超音波 (認|許)可証`,

    label: '図 表 別(紙|表) 付録 手順 ステップ 番号',
    looseLabel: '',
    division: '',
    pointer: '',
    model: '型番 型式 モデル 品番',
    grade: '等級 クラス レベル',
    version: 'バージョン',
    document: '文書 マニュアル',
    stamp: '著作権 最終(更新|改訂)(|日) (更新|改訂|発行|作成|改定|制定)日',

    condition: '',
    relative: '',
    example: '例',
    figure: '既定 制限 上限 下限 期限 料金 価格 期間',
    generalTitle: 'ヘルプ 質問 規約 案内 ガイド',
    outcome: '表示',
    novelty: '現在',
    street: '',
    telephone: '電話',
    registration: '',
  },
  endings: '',
  opposites: `有効 / 無効; オン / オフ; 許可 承認 受理 / 拒否 禁止 却下; 含 / 除; 開 / 閉; 成功 / 失敗; 接続 / 切断; 開始 起動 / 停止 終了; 増 / 減;
    有料 有償 / 無料 無償; 自動 / 手動; 保存 保持 / 削除 破棄; 締 / 緩; 時計回り / 反時計回り; 施錠 / 解錠; 対象 対象内 / 対象外; 真 / 偽; 安全 / 危険;
    陽性 / 陰性; 合法 適法 / 違法; 点灯 / 消灯; 入れ / 切`,
  synonyms: '',
};

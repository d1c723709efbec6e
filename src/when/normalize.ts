// Each pair is a variant, then the character that the rules are written with.
const VARIANTS = new Map(
  `後后 點点 時时 鐘钟 鍾钟 週周 禮礼 個个 號号 兩两 這这 現现 聽听 尋寻 噚寻 晝昼 過过 農农 曆历 歷历 陰阴 陽阳 舊旧 閏闰 臘腊
   節节 慶庆 國国 聖圣 誕诞 萬万 婦妇 勞劳 動动 兒儿 親亲 師师 軍军 黨党 樹树 復复 雙双 華华 龍龙 頭头 擡抬 驚惊 蟄蛰 穀谷 滿满
   種种 處处 紀纪 來来 當当 裡里 裏里 間间 淩凌 倫伦 紐纽 約约 東东 爾尔 磯矶 臺台 灣湾 門门 羅罗 標标 準准 協协 調调 區区 幾几
   從从 內内 數数 於于 長长 穌稣 難难 靈灵 倆俩 嘅的 〇零 ○零 ’' ‘' –- —- −- 、, 【( 】) [( ])`
    .split(/\s+/)
    .map((pair) => [pair[0]!, pair[1]!]),
);
const VARIANT = new RegExp(`[${RegExp.escape([...VARIANTS.keys()].join(''))}]`, 'g');

// A space between two numerals is kept: "1月2 3点" is not "1月23点".
const NUMERAL = '[\\d零一二两三四五六七八九十]';
const IDLE_SPACE = new RegExp(`(?!(?<=${NUMERAL}) ${NUMERAL})(?:(?<=[一-鿿:]) | (?=[一-鿿:]))`, 'g');

// Most phrases need none of the work below, which would take a tenth of the time of an answer.
const UNTIDY = new RegExp(`[^\\w一-鿿:/,' -]|${VARIANT.source}|^ | $|  | [一-鿿:]|[一-鿿:] |[ap] m`);

/** Removes the differences that carry no meaning, so that a rule has one spelling to match. */
export function normalize(phrase: string): string {
  if (!UNTIDY.test(phrase) && phrase === phrase.toLowerCase()) return phrase;
  return phrase
    .normalize('NFKC')
    .toLowerCase()
    .replace(VARIANT, (variant) => VARIANTS.get(variant)!)
    .replace(/(?<![a-z])([ap])[. ] ?m\b/g, '$1m')
    .replace(/(?<=[a-z])\.|[.。!?]\s*$/g, ' ')
    .replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, ' ')
    .trim()
    .replace(IDLE_SPACE, '');
}

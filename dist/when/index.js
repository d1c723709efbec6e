import { DAY_MS, dayAt, readZone } from "../shared/zone.js";
import { processZone, stampAt } from "../shared/process-zone.js";
import { Temporal } from "temporal-polyfill";
import { CAUSES, OUT_OF_RANGE, Refusal, addMonths, dateOf, dayOf, easterIn, inRange, instantsAt, notUnderstood, wallAt, weekdayOf, weekdayOnOrAfter } from "../shared/calendar.js";
// src/when/arguments.ts
const LONGEST_PHRASE = 200;
function readPhrase(phrase) {
	if (typeof phrase !== "string") throw new Refusal("`phrase` must be a string, such as \"tomorrow 9am\".");
	if (phrase.length > LONGEST_PHRASE) throw new Refusal(`\`phrase\` is over ${LONGEST_PHRASE} characters. Send only the time phrase.`);
	if (phrase.trim() === "") throw new Refusal("`phrase` is empty. Send a time phrase, such as \"tomorrow 9am\".");
	return phrase;
}
function readOptions(options) {
	if (typeof options !== "object" || options === null || Array.isArray(options) || options instanceof Date) throw new Refusal("The options must be an object with `now` or `tz`.");
	const { now: typedNow, tz } = options;
	const reading = readZone(tz);
	if (reading.kind === "refused") throw new Refusal(`\`tz\` ${reading.reason}. Use an IANA name, such as Asia/Shanghai.`);
	const stated = reading.kind === "zone" ? reading.zone : void 0;
	const now = Math.floor(readNow(typedNow, stated) / 1e3) * 1e3;
	if (Number.isNaN(now)) throw new Refusal("`now` must be one instant in ISO 8601, such as 2027-01-06T10:20:00+08:00.");
	inRange(dayAt(now));
	return {
		now,
		zone: stated ?? processZone(now)
	};
}
/** NaN for what is no instant. */
function readNow(now, zone) {
	if (typeof now === "number" || now instanceof Date) return Number(now);
	if (typeof now !== "string") return now === void 0 || now === null ? Date.now() : NaN;
	if (/^\d{4}-\d\d-([01]\d|2[0-8])T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(now)) return Date.parse(now);
	const text = now.trim();
	if (text === "") return Date.now();
	try {
		if (/[t ][\d:.,]+[z+-]/i.test(text)) return Temporal.Instant.from(text).epochMilliseconds;
		if (text.includes("[")) return Temporal.ZonedDateTime.from(text).epochMilliseconds;
		const wall = Temporal.PlainDateTime.from(text);
		const home = zone ?? processZone(wall.toZonedDateTime("UTC").epochMilliseconds);
		return wall.toZonedDateTime(home, { disambiguation: "reject" }).epochMilliseconds;
	} catch {
		return NaN;
	}
}
// src/when/meaning.ts
/** The ordinary readings of the same words. The phrase is answered only if those that are possible agree. */
function either(doubt, ...readings) {
	return readings.map((reading) => ({
		...reading,
		doubt
	}));
}
const NOTHING_SAID = {
	year: void 0,
	shortYear: void 0,
	month: void 0,
	day: void 0,
	weekday: void 0,
	nth: void 0,
	yearsAhead: void 0,
	monthsAhead: void 0,
	weeksAhead: void 0,
	daysAhead: void 0,
	weekdayFrom: void 0,
	backwards: void 0,
	festival: void 0,
	lunar: void 0,
	solarTerm: void 0,
	daysAfterEaster: void 0,
	fromNow: void 0,
	fromAnchor: void 0,
	clock: void 0,
	sameTime: void 0,
	minutesPast: void 0,
	dayPart: void 0,
	meridiem: void 0,
	zone: void 0,
	iso: void 0,
	note: void 0,
	doubt: void 0,
	onlyIfRecent: void 0,
	eve: void 0
};
/** Both parts together, unless they say the same kind of thing twice. */
function combine(first, second) {
	const both = { ...first };
	for (const field in second) {
		const mayRepeat = field === "doubt" || field === "lunar" && first.lunar === second.lunar;
		if (both[field] !== void 0 && !mayRepeat) return void 0;
		both[field] = second[field];
	}
	return both;
}
function clock(hour, minute = 0, second = 0, exact = false) {
	return { clock: {
		hour,
		minute,
		second,
		exact
	} };
}
/** "Next Friday" is `ahead` 1, "this Friday" 0 and "last Friday" -1. People count either Fridays or calendar weeks. */
function relativeWeekday(weekday, ahead) {
	return either("This may count from today or by calendar weeks.", {
		weekday,
		weekdayFrom: ahead > 0 ? 7 * ahead - 6 : 7 * ahead
	}, {
		weekday,
		weeksAhead: ahead
	});
}
const NOON = {
	...clock(12),
	meridiem: "pm"
};
const MIDNIGHT = {
	...clock(12),
	meridiem: "midnight"
};
const NO_SUCH_DATE = "There is no such date.";
function needsAlmanac(meaning) {
	return meaning.lunar === true || meaning.solarTerm !== void 0;
}
/** The day that `meaning` names, or the series to take the next one from. */
function daysOf(meaning, context) {
	const { weekday, weeksAhead, daysAhead, fromNow, backwards } = meaning;
	const dated = datedDays(meaning, context);
	if (dated === void 0) return undatedDays(meaning, context);
	if (typeof dated === "number") return checked(dated, meaning, context);
	if (backwards) return checked(nearest(dated, context.today, -1), meaning, context);
	if ((weekday ?? weeksAhead ?? daysAhead ?? fromNow) === void 0) return dated;
	const { today, assumed } = context;
	const [next, latest] = [nearest(dated, today, 1), nearest(dated, today, -1)];
	const justPassed = latest !== void 0 && !meaning.fromAnchor && today - latest < (next ?? 1e400) - today && agrees(latest, meaning, context);
	assumed.push(`No ${dated.missing} was given, so the ${justPassed ? "latest" : "next"} such date is used.`);
	return checked(justPassed ? latest : next, meaning, context);
}
function addCalendar(day, { months, days }, assumed) {
	if (months === 0) return day + days;
	const moved = addMonths(day, months);
	if (dateOf(moved).day !== dateOf(day).day) assumed.push("The month is too short, so its last day is used.");
	return moved + days;
}
/** The first of the series from today on, or the last before today. */
function nearest(series, today, direction) {
	for (let step = -1; step <= 9; step++) {
		const day = series.at(step * direction);
		if (day !== void 0 && (direction === 1 ? day >= today : day < today)) return day;
	}
}
function checked(day, meaning, context) {
	if (agrees(existing(day), meaning, context)) return day;
	throw new Refusal("The parts of the phrase name different days. Give the date alone, or the weekday alone.");
}
function agrees(day, { weekday, weekdayFrom, weeksAhead, daysAhead, fromNow }, { today }) {
	const inWeekFrom = (start) => day >= start && day < start + 7;
	return (weekday === void 0 || weekday === weekdayOf(day)) && (weekdayFrom === void 0 || inWeekFrom(today + weekdayFrom)) && (weeksAhead === void 0 || inWeekFrom(mondayOf(today) + 7 * weeksAhead)) && (daysAhead === void 0 || day === today + daysAhead) && (fromNow === void 0 || day === addCalendar(today, fromNow, []));
}
function mondayOf(day) {
	return day - weekdayOf(day) + 1;
}
/** Days named from today or by their weekday, or not at all. */
function undatedDays(meaning, context) {
	const { weekday, weekdayFrom, weeksAhead, daysAhead, fromNow } = meaning;
	const { today, assumed } = context;
	if (fromNow) return checked(addCalendar(today, fromNow, assumed), meaning, context);
	if (daysAhead !== void 0) return checked(today + daysAhead, meaning, context);
	if (weekday === void 0) {
		if (weeksAhead !== void 0) throw new Refusal(CAUSES.period);
		return {
			missing: "date",
			at: (step) => today + step
		};
	}
	if (weekdayFrom !== void 0) return checked(weekdayOnOrAfter(today + weekdayFrom, weekday), meaning, context);
	if (weeksAhead !== void 0) return mondayOf(today) + 7 * weeksAhead + weekday - 1;
	return {
		missing: "week",
		at: (step) => weekdayOnOrAfter(today, weekday) + 7 * step
	};
}
/** Days named by their place in a month or a year. Undefined if the meaning says nothing of that. */
function datedDays(meaning, context) {
	const { month, monthsAhead, day, nth, solarTerm, daysAfterEaster, lunar, backwards } = meaning;
	const yearFields = [
		meaning.year,
		meaning.shortYear,
		meaning.yearsAhead
	].filter((field) => field !== void 0).length;
	const dayFields = [
		day,
		nth,
		solarTerm,
		daysAfterEaster
	].filter((field) => field !== void 0).length;
	if (dayFields === 0) {
		if (yearFields > 0 || (month ?? monthsAhead ?? lunar ?? backwards) !== void 0) throw new Refusal(CAUSES.period);
		return;
	}
	const movable = (solarTerm ?? daysAfterEaster) !== void 0;
	const monthFields = Number(month !== void 0) + Number(monthsAhead !== void 0) + Number(movable);
	if (dayFields > 1 || monthFields > 1 || yearFields + Number(monthsAhead !== void 0) > 1) throw new Refusal("The phrase gives its year, month or day twice.");
	if (lunar && !movable && (month === void 0 || day === void 0)) throw new Refusal("A lunar date needs a month and a day.");
	const current = dateOf(context.today);
	const year = yearFields > 0 ? statedYear(meaning, current.year, context.assumed) : void 0;
	if (monthsAhead !== void 0) return existing(inMonths(meaning, current.year, current.month + monthsAhead, 1));
	if (monthFields > 0) {
		if (year === void 0) return {
			missing: "year",
			at: (step) => inYear(meaning, current.year + step, context)
		};
		return existing(inYear(meaning, year, context));
	}
	if (nth && year !== void 0) return existing(inMonths(meaning, year, 1, 12));
	if (nth || year !== void 0) throw new Refusal("The month is missing. Name it.");
	return {
		missing: "month",
		at: (step) => inMonths(meaning, current.year, current.month + step, 1)
	};
}
function existing(day) {
	if (day === void 0) throw new Refusal(NO_SUCH_DATE);
	return day;
}
function statedYear(meaning, current, assumed) {
	const { year, shortYear, yearsAhead = 0, onlyIfRecent } = meaning;
	if (shortYear === void 0) return year ?? current + yearsAhead;
	const full = shortYear + 100 * Math.round((current - shortYear) / 100);
	if (onlyIfRecent && Math.abs(full - current) > 1) throw new Refusal(NO_SUCH_DATE);
	assumed.push(`The two-digit year is read as ${full}.`);
	return full;
}
function inYear(meaning, year, { almanac }) {
	const { month, day, solarTerm, daysAfterEaster } = meaning;
	if (solarTerm !== void 0) return almanac.solarTermDay(year, solarTerm);
	if (daysAfterEaster !== void 0) return easterIn(year) + daysAfterEaster;
	if (meaning.lunar) return almanac.lunarDay(year, month, day);
	return month >= 1 && month <= 12 ? inMonths(meaning, year, month, 1) : void 0;
}
/** Counts days or weekdays within `length` months. */
function inMonths({ day, nth }, year, month, length) {
	const [first, end] = [dayOf(year, month, 1), dayOf(year, month + length, 1)];
	const count = nth?.count ?? day;
	let found = count === -1 ? end - 1 : first + count - 1;
	if (nth?.weekday) found = weekdayOnOrAfter(count === -1 ? end - 7 : first + 7 * (count - 1), nth.weekday);
	return found >= first && found < end ? found : void 0;
}
/**
* The lunar year runs into January or February, so a year beside a lunar date may count in either calendar.
* Gives the readings that people have in mind.
*/
function withLunarYear(meaning, context) {
	const { month, festival, year, shortYear, yearsAhead } = meaning;
	if (month === void 0 || meaning.day === void 0 || (year ?? shortYear ?? yearsAhead) === void 0) return [meaning];
	const current = dateOf(context.today).year;
	const stated = statedYear(meaning, current, []);
	const yearBefore = {
		...meaning,
		year: stated - 1,
		shortYear: void 0,
		yearsAhead: void 0
	};
	const both = either("The year may count in the lunar or the Gregorian calendar.", yearBefore, meaning);
	const beforeNewYear = yearsAhead !== void 0 && context.today < (context.almanac.lunarDay(current, 1, 1) ?? 0);
	const inNextYear = month === 12 || (inYear(meaning, stated, context) ?? -1e400) >= dayOf(stated + 1, 1, 1);
	if (beforeNewYear && inNextYear) return [yearBefore];
	if (beforeNewYear ? yearsAhead === 1 && month === 1 : inNextYear && festival) return both;
	return [meaning];
}
// src/when/normalize.ts
const VARIANTS = new Map(`後后 點点 時时 鐘钟 鍾钟 週周 禮礼 個个 號号 兩两 這这 現现 聽听 尋寻 噚寻 晝昼 過过 農农 曆历 歷历 陰阴 陽阳 舊旧 閏闰 臘腊
   節节 慶庆 國国 聖圣 誕诞 萬万 婦妇 勞劳 動动 兒儿 親亲 師师 軍军 黨党 樹树 復复 雙双 華华 龍龙 頭头 擡抬 驚惊 蟄蛰 穀谷 滿满
   種种 處处 紀纪 來来 當当 裡里 裏里 間间 淩凌 倫伦 紐纽 約约 東东 爾尔 磯矶 臺台 灣湾 門门 羅罗 標标 準准 協协 調调 區区 幾几
   從从 內内 數数 於于 長长 穌稣 難难 靈灵 倆俩 嘅的 〇零 ○零 ’' ‘' –- —- −- 、, 【( 】) [( ])`.split(/\s+/).map((pair) => [pair[0], pair[1]]));
const VARIANT = new RegExp(`[${RegExp.escape([...VARIANTS.keys()].join(""))}]`, "g");
const NUMERAL = "[\\d零一二两三四五六七八九十]";
const IDLE_SPACE = new RegExp(`(?!(?<=${NUMERAL}) ${NUMERAL})(?:(?<=[一-鿿:]) | (?=[一-鿿:]))`, "g");
const UNTIDY = new RegExp(`[^\\w一-鿿:/,' -]|${VARIANT.source}|^ | $|  | [一-鿿:]|[一-鿿:] |[ap] m`);
/** Removes the differences that carry no meaning, so that a rule has one spelling to match. */
function normalize(phrase) {
	if (!UNTIDY.test(phrase) && phrase === phrase.toLowerCase()) return phrase;
	return phrase.normalize("NFKC").toLowerCase().replace(VARIANT, (variant) => VARIANTS.get(variant)).replace(/(?<![a-z])([ap])[. ] ?m\b/g, "$1m").replace(/(?<=[a-z])\.|[.。!?]\s*$/g, " ").replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, " ").trim().replace(IDLE_SPACE, "");
}
// src/when/duration.ts
const NO_TIME = {
	months: 0,
	days: 0,
	seconds: 0
};
const SECOND = {
	...NO_TIME,
	seconds: 1
};
const MINUTE = times(SECOND, 60);
const HOUR = times(MINUTE, 60);
const DAY = {
	...NO_TIME,
	days: 1
};
const WEEK = times(DAY, 7);
const MONTH = {
	...NO_TIME,
	months: 1
};
const YEAR = times(MONTH, 12);
const LONGEST_YEARS = 1e4;
function times({ months, days, seconds }, factor) {
	return {
		months: months * factor,
		days: days * factor,
		seconds: seconds * factor
	};
}
/** Adds up amounts of units, as in "2 days and 1.5 hours". Part of a day becomes elapsed time. */
function sumOf(terms) {
	let { months, days, seconds } = NO_TIME;
	for (const [amount, unit] of terms) {
		if (terms.filter((term) => term[1] === unit).length > 1) throw new Refusal("The duration names a unit twice.");
		const term = unit === MONTH && amount === .5 ? times(DAY, 15) : times(unit, amount);
		months += term.months;
		days += Math.trunc(term.days);
		seconds += term.seconds + term.days % 1 * 86400;
	}
	if (!(months / 12 + days / 365 + seconds / 31536e3 < LONGEST_YEARS)) throw new Refusal(OUT_OF_RANGE);
	if (!isWhole(months)) throw new Refusal("Part of a month has no fixed length. Give it in days.");
	if (!isWhole(seconds)) throw new Refusal("Give the duration in whole seconds.");
	return {
		months: Math.round(months),
		days,
		seconds: Math.round(seconds)
	};
}
function isWhole(value) {
	return Math.abs(value - Math.round(value)) < 1e-4;
}
// src/when/rules/rule.ts
/** No part may end inside an English word or a number. */
const PART_END = "(?!(?<=[a-z])[a-z]|(?<=\\d)[:.]?\\d)";
function rule(name, source, meaning) {
	return {
		name,
		source,
		pattern: new RegExp(`(?:${source})${PART_END}`, "y"),
		produce: typeof meaning === "function" ? meaning : () => meaning
	};
}
/** `source` with its groups capturing nothing, for use inside another pattern. */
function ungrouped(source) {
	return source.replaceAll(/\((?!\?)/g, "(?:");
}
/** As `matchAll`, which is slow because it copies the pattern each time. */
function allMatches(pattern, text) {
	const matches = [];
	for (let match; match = pattern.exec(text);) matches.push(match);
	return matches;
}
/** A key lists the spellings of one word, separated by `|`. They are plain text, not patterns. */
function vocabulary(table) {
	const values = new Map(Object.entries(table).flatMap(([spellings, value]) => spellings.split("|").map((word) => [word, value])));
	return {
		any: `(?:${[...values.keys()].toSorted((a, b) => b.length - a.length).join("|")})`,
		get: (word) => values.get(word)
	};
}
/** Words that stand for 1, 2, 3 and so on, separated by white space. */
function counting(list) {
	return vocabulary(Object.fromEntries(list.split(/\s+/).map((spellings, index) => [spellings, index + 1])));
}
/** A rule for words that mean the same wherever they stand. */
function words(name, table) {
	const { any, get } = vocabulary(table);
	return rule(name, `(${any})`, get);
}
// src/when/rules/numerals.ts
const HAN_DIGITS = "零一二三四五六七八九";
const HAN_POWERS = {
	十: 10,
	百: 100,
	千: 1e3
};
const HAN_NUMERAL = `[${HAN_DIGITS}两十廿卅百千]`;
const WELL_FORMED = /^(?:[1-9]千(?=$|0|.百))?(?:[1-9]百(?=$|0|.十))?0?(?:[1-9]?十)?[1-9]?$/;
const HAN_DIGIT = `[${HAN_DIGITS}]`;
/** A whole run of Arabic or Chinese numerals. */
const CHINESE_NUMBER = `(?:\\d+(?!\\d)|${HAN_NUMERAL}+(?!${HAN_NUMERAL}))`;
/** Reads one numeral at a time, as in a year or after a decimal point: 二零二七 is "2027". */
function chineseDigits(text) {
	return text.replace(/[零一二两三四五六七八九]/g, (digit) => String(digit === "两" ? 2 : HAN_DIGITS.indexOf(digit)));
}
/** Reads 25, 二十五 or 一百零五, and '' as 0. Refuses 两三 and 七八, which are estimates. */
function chineseNumber(text) {
	if (!Number.isNaN(Number(text))) return Number(text);
	if (text.length === 1 && HAN_DIGITS.includes(text)) return HAN_DIGITS.indexOf(text);
	const spelled = chineseDigits(text).replace("廿", "2十").replace("卅", "3十");
	if (!WELL_FORMED.test(spelled)) throw new Refusal(CAUSES.vague);
	let total = 0;
	let digit = 0;
	for (const character of spelled) {
		const power = HAN_POWERS[character];
		if (power) total += (digit || 1) * power;
		digit = power ? 0 : Number(character);
	}
	return total + digit;
}
const ONES = "one two three four five six seven eight nine";
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const FIRSTS = "first second third fourth fifth sixth seventh eighth ninth";
const TEENTHS = "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";
const CARDINALS = counting(`${ONES} ${TEENS}`);
const ORDINALS = counting(`${FIRSTS} ${TEENTHS} twentieth`);
const TENS = counting("ten twenty thirty forty fifty sixty seventy eighty ninety");
const OTHERS = vocabulary({
	thirtieth: 30,
	"a|an": 1,
	"and|oh|o|zero": 0
});
const ONE_TO_NINE = counting(ONES).any;
/** One to ninety-nine, in words. */
const SPELLED = `(?:(?!ten)${TENS.any}(?:[ -]?${ONE_TO_NINE})?|${CARDINALS.any})(?![a-z])`;
const ENGLISH_NUMBER = `(?:\\d+|(?:a|${ONE_TO_NINE}) hundred(?: (?:and )?${SPELLED})?|${SPELLED})`;
const ORDINAL = `(?:\\d{1,3} ?(?:st|nd|rd|th)|${`(?:twenty|thirty)[ -]?${counting(FIRSTS).any}|${ORDINALS.any}|thirtieth`})`;
/** Reads a cardinal or an ordinal, in digits or in words, and '' as 0. */
function englishNumber(text) {
	if (/^[\d.]/.test(text)) return Number.parseFloat(text);
	let total = 0;
	for (const word of text.match(/\w+ty|\w+/g) ?? []) if (word === "hundred") total *= 100;
	else total += CARDINALS.get(word) ?? ORDINALS.get(word) ?? OTHERS.get(word) ?? TENS.get(word) * 10;
	return total;
}
// src/when/rules/numeric.ts
/** A clock time from its digits. A leading zero marks the 24-hour clock. */
function digitalClock(hour, minute = "", second = "", exact = hour[0] === "0") {
	return clock(Number(hour), Number(minute), Number(second), exact);
}
function writtenYear(digits) {
	return digits.length === 2 ? { shortYear: Number(digits) } : { year: Number(digits) };
}
function date$2(year, month, day) {
	return {
		year: Number(year),
		month: Number(month),
		day: Number(day)
	};
}
function isoTime(hour, minute, second, fraction) {
	const time = digitalClock(hour, minute, second, true);
	return Number(fraction) ? {
		...time,
		note: "The fraction of a second is dropped."
	} : time;
}
/** Day and month in either order. Readings that are no date drop out later. */
function unorderedDate(first, second, last = "") {
	const year = last === "" ? {} : writtenYear(last);
	const [a, b] = [Number(first), Number(second)];
	const readings = [{
		...year,
		month: a,
		day: b
	}, {
		...year,
		month: b,
		day: a
	}];
	if (first.length === 2 && last.length === 2) readings.push({
		shortYear: a,
		month: b,
		day: Number(last),
		onlyIfRecent: true
	});
	return either("The order of the day, month and year is unclear.", ...readings);
}
const MARK = " ?[-/.·] ?";
const AFTER_ISO_DATE = "(?<=\\d{4}-\\d\\d-\\d\\d |\\d{8} )";
const ISO_CLOCK = "(\\d\\d):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9}))?)?";
/** Forms that belong to no language. */
const NUMERIC_RULES = [
	rule("2027-03-01", "(\\d{4})-(\\d\\d)-(\\d\\d)", (y, m, d) => ({
		...date$2(y, m, d),
		iso: true
	})),
	rule("20270301", "(\\d{4})(\\d\\d)(\\d\\d)", (y, m, d) => ({
		...date$2(y, m, d),
		iso: true
	})),
	rule("2027/3/1", `(\\d{4})${MARK}(\\d\\d?)${MARK}(\\d\\d?)[日号]?`, date$2),
	rule("2027 3 1", "(\\d{4}) (\\d\\d?) (\\d\\d?)(?= |$)(?! [ap]m)", date$2),
	...[
		" ?/ ?",
		"-",
		"\\."
	].map((mark) => rule("13/04/2027", `(\\d\\d?)${mark}(\\d\\d?)${mark}(\\d{4}|\\d\\d)`, unorderedDate)),
	rule("13 04 2027", "(\\d\\d?) (\\d\\d?) (\\d{4})", unorderedDate),
	rule("13/04", "(?!24/7$)(\\d\\d?) ?/ ?(\\d\\d?)", unorderedDate),
	rule("04-13 before a time", "(\\d\\d)-(\\d\\d)(?= \\d\\d:)", unorderedDate),
	rule("T08:00:00", `(?:(?<=\\d)t|${AFTER_ISO_DATE})${ISO_CLOCK}(?! ?[ap]m)`, isoTime),
	rule("T080000", "(?<=\\d)t(\\d\\d)(?:(\\d\\d)(\\d\\d)?)?", (h, m, s) => digitalClock(h, m, s, true)),
	rule("RFC 2822 time", `(?<=\\d\\d )${ISO_CLOCK}(?= (?:[+-]\\d{4}|gmt|ut$))`, isoTime),
	rule("9:30", "(\\d\\d?):(\\d\\d)(?::(\\d\\d))?", (h, m, s) => digitalClock(h, m, s))
];
// src/when/rules/chinese.ts
const WEEK_WORD = "(?:周|星期|礼拜)";
/** Which week or month: 这个, 下, 上上个. */
const WHICH$1 = "(本|这|今|呢|当|上{1,4}|下{1,4})一?个?";
const ahead = (which) => which[0] === "下" ? which.length : which[0] === "上" ? -which.length : 0;
const YEARS = vocabulary({
	大前: -3,
	前: -2,
	"去|上|上一|旧": -1,
	"今|本|这": 0,
	"明|下|下一|来|出": 1,
	后: 2,
	大后: 3
});
const UNITS$1 = vocabulary({
	"秒|秒钟": SECOND,
	"分|分钟": MINUTE,
	"刻|刻钟": times(MINUTE, 15),
	"小时|钟头|钟": HOUR,
	"天|日": DAY,
	"周|星期|礼拜": WEEK,
	月: MONTH,
	季度: times(MONTH, 3),
	年: YEAR
});
const AMOUNT_WORDS = vocabulary({
	半: .5,
	俩: 2,
	仨: 3
});
const AMOUNT$1 = `\\d+\\.\\d+|${CHINESE_NUMBER}点${HAN_DIGIT}+(?![分刻])|${CHINESE_NUMBER}|${AMOUNT_WORDS.any}`;
/** 3月5日前 and 2030年后 are limits, though they look like durations. */
const NO_DATE = `(?!(?!两)${CHINESE_NUMBER}月|\\d{4}年)`;
/** So is 15日前, more often than not. */
const NO_DEADLINE = "(?!(?:[12]?\\d|3[01]|[二三]?十.?)日(?:前|[之以]))";
const TERM$1 = new RegExp(`${NO_DATE}(${AMOUNT$1})(个半|个|)(${UNITS$1.any})(半(?!个|小时|钟头|天|月)钟?)?`, "g");
const SPAN$1 = `((?:${ungrouped(TERM$1.source)}[又零]?){1,7})`;
const WAY = "[之以]?([前后])";
const SAME_TIME = "(?:这个?时候|这个时间|这个点|这时|同一时间)";
function amountOf(text) {
	const [whole, fraction] = text.split("点");
	return AMOUNT_WORDS.get(text) ?? chineseNumber(whole) + (fraction ? Number(`0.${chineseDigits(fraction)}`) : 0);
}
function duration$1(span, way = "后") {
	const terms = [];
	for (const [, amount, counter, unit, half] of allMatches(TERM$1, span)) terms.push([amountOf(amount) + (counter === "个半" || half ? .5 : 0), UNITS$1.get(unit)]);
	return times(sumOf(terms), way === "前" ? -1 : 1);
}
const fromNow$1 = (span, way) => ({ fromNow: duration$1(span, way) });
const fromAnchor$1 = (span, way) => ({ fromAnchor: duration$1(span, way) });
const signed = (count, way) => chineseNumber(count) * (way === "前" ? -1 : 1);
/** 去年今天 is a day, and 去年这个时候 keeps the clock time. */
const thisDay = (shift, isDay) => isDay ? {
	daysAhead: 0,
	fromAnchor: shift
} : { fromNow: shift };
const DURATION_RULES$1 = [
	rule("现在", "现在|此刻|此时|此时此刻|当前|目前|当下|立即|立刻|而家|依家|宜家", { fromNow: NO_TIME }),
	rule("两周后(的周五)", `(${CHINESE_NUMBER})个?${WEEK_WORD}${WAY}(?=的?${WEEK_WORD})`, (n, way) => ({ weeksAhead: signed(n, way) })),
	rule("两个月后(的5号)", `(${CHINESE_NUMBER})个月${WAY}(?=的(?:${CHINESE_NUMBER}[号日]|第|最后|月底))`, (n, way) => ({ monthsAhead: signed(n, way) })),
	rule("三年后(的5月)", `${NO_DATE}(${CHINESE_NUMBER})年${WAY}(?=的${CHINESE_NUMBER}月)`, (n, way) => ({ yearsAhead: signed(n, way) })),
	rule("(春节)的三天后", `(?<=.)的${NO_DEADLINE}${SPAN$1}${WAY}`, fromAnchor$1),
	rule("2小时后", `${NO_DEADLINE}(?:再?过)?${SPAN$1}${WAY}(?:的?(?:今天|现在))?`, fromNow$1),
	rule("再过2小时", `(?!过两天)再?过${SPAN$1}`, fromNow$1),
	rule("(春节)前一天", `(?<=.)${WAY}的?(?:一|1|第(${CHINESE_NUMBER}))[天日]`, (way, n) => fromAnchor$1(`${n || 1}天`, way)),
	rule("(3点)前10分钟", `(?<=[点分半\\d]的?)${WAY}的?(?!.*[年月周期拜天日])${SPAN$1}`, (way, span) => fromAnchor$1(span, way)),
	rule("(明天)这个时候", `(?<=.)${SAME_TIME}`, { sameTime: true }),
	rule("去年今天", `(${YEARS.any})年的?(?:(今[天日])|${SAME_TIME})`, (which, day) => thisDay(times(YEAR, YEARS.get(which)), day)),
	rule("下个月的今天", `${WHICH$1}(月|${WEEK_WORD})的?(?:(今[天日])|${SAME_TIME})`, (which, unit, day) => thisDay(times(UNITS$1.get(unit), ahead(which)), day))
];
const WEEKDAYS$1 = counting("一|1 二|2 三|3 四|4 五|5 六|6 日|天|7");
const WEEKDAY$1 = `${WEEK_WORD}(${WEEKDAYS$1.any})`;
const WEEK_RULES$1 = [
	words("day word", {
		"大前天|大前日": { daysAhead: -3 },
		"前天|前日": { daysAhead: -2 },
		"昨天|昨日|昨儿|寻日|琴日": { daysAhead: -1 },
		"今天|今日|今儿|本日": { daysAhead: 0 },
		"明天|明日|明儿|听日": { daysAhead: 1 },
		"后天|后日": { daysAhead: 2 },
		"大后天|大后日": { daysAhead: 3 },
		大大后天: { daysAhead: 4 },
		前晚: {
			daysAhead: -2,
			dayPart: "night"
		},
		"昨晚|昨晚上|昨夜|寻晚|琴晚": {
			daysAhead: -1,
			dayPart: "night"
		},
		"今早|今早上|今晨|今朝|今朝早": {
			daysAhead: 0,
			dayPart: "morning"
		},
		"今晚|今晚上|今夜": {
			daysAhead: 0,
			dayPart: "night"
		},
		"明早|明早上|明晨|听朝|听朝早": {
			daysAhead: 1,
			dayPart: "morning"
		},
		"明晚|明晚上|明夜|听晚": {
			daysAhead: 1,
			dayPart: "night"
		},
		后晚: {
			daysAhead: 2,
			dayPart: "night"
		}
	}),
	rule("周五", WEEKDAY$1, (day) => ({ weekday: WEEKDAYS$1.get(day) })),
	rule("下一个周五", `([上下])一个${WEEKDAY$1}`, (which, day) => relativeWeekday(WEEKDAYS$1.get(day), ahead(which))),
	rule("下周五", `${WHICH$1}${WEEKDAY$1}`, (which, day) => ({
		weeksAhead: ahead(which),
		weekday: WEEKDAYS$1.get(day)
	})),
	rule("下周", `${WHICH$1}${WEEK_WORD}`, (which) => ({ weeksAhead: ahead(which) }))
];
const MONTH_WORDS = vocabulary({
	"正|元": 1,
	冬: 11,
	腊: 12
});
const MONTH_NAME$1 = `(闰?)(${CHINESE_NUMBER}|${MONTH_WORDS.any})月份?的?`;
/** A number without its own unit, which does not start a time or a date. */
const LOOSE_NUMBER = `(?!两)(${CHINESE_NUMBER})(?![点时月号日:])`;
const LUNAR_DAY = `(初(?:[一二三四五六七八九十]|10|\\d)|(?=[廿卅])${CHINESE_NUMBER}(?![号日]))`;
const LUNAR_IDIOM = "(?=(?:八月十五|七月十五|七月七|二月二|九月九)(?![日号十]))";
const WHICH_CALENDAR = "This may be a lunar or a Gregorian date. Add 农历, or end it with 号.";
function date$1(leap, month, day) {
	const said = {
		month: (MONTH_WORDS.get(month) ?? chineseNumber(month)) * (leap ? -1 : 1),
		day: chineseNumber(day)
	};
	return leap || "正冬腊".includes(month) ? {
		...said,
		lunar: true
	} : said;
}
const lunarDate = (leap, month, day) => ({
	...date$1(leap, month, day.replace("初", "")),
	lunar: true
});
const nth$2 = (count, day = "") => ({ nth: {
	count,
	weekday: WEEKDAYS$1.get(day)
} });
const DATE_RULES$1 = [
	rule("农历", "农历|阴历|旧历", { lunar: true }),
	rule("公历", "公历|阳历|新历", { lunar: false }),
	rule("八月初五", `${MONTH_NAME$1}${LUNAR_DAY}日?`, lunarDate),
	rule("大年初一", `大?年${LUNAR_DAY}`, (day) => lunarDate("", day[0] === "初" ? "正" : "腊", day)),
	rule("八月十五", `${LUNAR_IDIOM}(.)月(${CHINESE_NUMBER})`, (m, d) => either(WHICH_CALENDAR, date$1("", m, d), lunarDate("", m, d))),
	rule("腊月三十", "腊月三十", {
		month: 12,
		day: -1,
		lunar: true,
		note: "腊月三十 is read as the last day of 腊月."
	}),
	rule("明年", `(${YEARS.any})年`, (which) => ({ yearsAhead: YEARS.get(which) })),
	rule("2027年", `(?:公元)?(\\d{2,4}|${HAN_DIGIT}{2,4})年`, (year) => writtenYear(chineseDigits(year))),
	rule("年底", "年[底末尾]|(?<=年)[底末尾]", {
		month: 12,
		day: 31
	}),
	rule("下个月", `${WHICH$1}月`, (which) => ({ monthsAhead: ahead(which) })),
	rule("下个月5", `${WHICH$1}月${LOOSE_NUMBER}`, (which, day) => ({
		monthsAhead: ahead(which),
		day: chineseNumber(day)
	})),
	rule("3月", `(${CHINESE_NUMBER}|元)月份?`, (month) => ({ month: MONTH_WORDS.get(month) ?? chineseNumber(month) })),
	rule("月底", "月[底末尾]|(?<=月份?)[底末尾]", { day: -1 }),
	rule("3月5日", `${MONTH_NAME$1}(?:(?!两)(${CHINESE_NUMBER})[日号]|${LOOSE_NUMBER})`, (leap, m, d, loose) => date$1(leap, m, d || loose)),
	rule("3.5号", "(\\d\\d?)[./](\\d\\d?)[日号]", (month, day) => date$1("", month, day)),
	rule("5号", `(?!两|^\\D+日$)(${CHINESE_NUMBER})[日号]`, (day) => ({ day: chineseNumber(day) })),
	rule("第二个周日", `(?:第(${CHINESE_NUMBER})|首)个${WEEKDAY$1}`, (n, day) => nth$2(chineseNumber(n || "1"), day)),
	rule("第100天", `第(${CHINESE_NUMBER})[天日]`, (n) => nth$2(chineseNumber(n))),
	rule("最后一个周日", `最后一(?:个${WEEKDAY$1}|[天日])`, (day) => nth$2(-1, day))
];
const O_CLOCK = `(${CHINESE_NUMBER})(?:点钟?|时)`;
const MINUTE_WORDS = vocabulary({
	"半|半钟": 30,
	"一刻|1刻|一刻钟": 15,
	"两刻|二刻": 30,
	"三刻|3刻|三刻钟": 45
});
const SHORT_BY = `差(${MINUTE_WORDS.any}|${CHINESE_NUMBER}分钟?)`;
const time$1 = (hour, minute = 0, second = 0) => clock(chineseNumber(hour), minute, second, hour[0] === "0");
const shortOf = (hour, minutes) => ({
	...time$1(hour),
	minutesPast: -(MINUTE_WORDS.get(minutes) ?? chineseNumber(minutes.replace(/分钟?/, "")))
});
const CLOCK_RULES$1 = [
	rule("午夜", `午夜(?!${CHINESE_NUMBER})`, MIDNIGHT),
	words("part of the day", {
		凌晨: { meridiem: "smallHours" },
		"早上|早晨|清晨|清早|一早|上午|朝早|上昼": { dayPart: "morning" },
		中午: { dayPart: "noon" },
		"下午|午后|下昼|晏昼": { dayPart: "afternoon" },
		"傍晚|黄昏": { dayPart: "evening" },
		"晚上|晚间|夜晚": { dayPart: "night" },
		"夜|夜里|夜间|深夜": { dayPart: "lateNight" },
		"半夜|午夜": { meridiem: "midnight" },
		"正午|正午12点|正午十二点": NOON
	}),
	rule("晚(8点)", "([早晚])(?![一两]点)", (part) => ({ dayPart: part === "早" ? "morning" : "night" })),
	rule("3点", `${O_CLOCK}[整正]?`, (hour) => time$1(hour)),
	rule("3点半", `${O_CLOCK}[过踏搭]?(${MINUTE_WORDS.any})`, (hour, minutes) => time$1(hour, MINUTE_WORDS.get(minutes))),
	rule("3点5分", `${O_CLOCK}[过零]?(${CHINESE_NUMBER})分(?:零?(${CHINESE_NUMBER})秒|整)?`, (h, m, s) => time$1(h, chineseNumber(m), chineseNumber(s))),
	rule("3点20", `${O_CLOCK}(?=\\d\\d|零.|.?十)${LOOSE_NUMBER}`, (hour, minute) => time$1(hour, chineseNumber(minute))),
	rule("(晚上)8.30", "(?<=[午上晚晨早])(\\d\\d?)\\.(\\d\\d)(?![点号日])", (hour, minute) => time$1(hour, chineseNumber(minute))),
	rule("差一刻3点", `${SHORT_BY}到?${O_CLOCK}`, (minutes, hour) => shortOf(hour, minutes)),
	rule("3点差一刻", `${O_CLOCK}${SHORT_BY}`, shortOf),
	rule("三点踏二", `${O_CLOCK}(?:[踏搭](${CHINESE_NUMBER})|(${CHINESE_NUMBER})个字)`, (hour, a, b) => time$1(hour, 5 * chineseNumber(a || b))),
	rule("(晏昼)三点三", `(?<=昼|朝早?)${O_CLOCK}([1-9一二三四五六七八九])$`, (hour, n) => time$1(hour, 5 * chineseNumber(n)))
];
const JOINING_RULE = rule("joining word", "的|^[在于]", {});
const CHINESE_RULES = [
	...DURATION_RULES$1,
	...WEEK_RULES$1,
	...DATE_RULES$1,
	...CLOCK_RULES$1,
	JOINING_RULE
];
// src/when/rules/festivals.ts
const on = (month, day) => ({
	month,
	day,
	lunar: false
});
const lunar = (month, day) => ({
	month,
	day,
	lunar: true
});
const nth$1 = (count, weekday, month) => ({
	month,
	nth: {
		count,
		weekday
	}
});
const eve = (date) => ({
	...date,
	eve: true
});
const easter = (daysAfterEaster) => ({ daysAfterEaster });
const SOLAR_TERMS = counting(`小寒 大寒 立春 雨水 惊蛰 春分 清明|qingming 谷雨 立夏 小满 芒种 夏至
  小暑 大暑 立秋 处暑 白露 秋分 寒露 霜降 立冬 小雪 大雪 冬至`);
/** Names are listed without a closing 节, "day" or "festival" wherever people also leave that off. */
const FESTIVALS = vocabulary({
	"春节|新春|农历新年|中国新年|chinese new year|chinese new year's|lunar new year|spring festival": lunar(1, 1),
	"元宵|上元|lantern festival": lunar(1, 15),
	龙抬头: lunar(2, 2),
	"端午|端阳|dragon boat": lunar(5, 5),
	"七夕|qixi": lunar(7, 7),
	中元: lunar(7, 15),
	"中秋|mid-autumn|mid autumn": lunar(8, 15),
	重阳: lunar(9, 9),
	腊八: lunar(12, 8),
	小年: either("小年 is 腊月廿三 in the north and 腊月廿四 in the south.", lunar(12, 23), lunar(12, 24)),
	"除夕|大年三十|年三十|大年夜|chinese new year's eve|lunar new year's eve": eve(lunar(12, -1)),
	新年: either("新年 may be 元旦 or 春节.", on(1, 1), lunar(1, 1)),
	"元旦|阳历新年|公历新年|new year's|new years|new year day": on(1, 1),
	"情人节|valentine's|valentines|valentine day|st valentine's": on(2, 14),
	"妇女节|三八节|三八妇女节|国际妇女节|women's day|international women's day": on(3, 8),
	女生节: on(3, 7),
	"消费者权益日|国际消费者权益日": on(3, 15),
	植树节: on(3, 12),
	"st patrick's|st patricks|saint patrick's|saint patricks": on(3, 17),
	"愚人节|april fools|april fool's|april fools'": on(4, 1),
	"地球日|世界地球日|earth day": on(4, 22),
	"劳动节|五一|五一劳动节|国际劳动节|may day": on(5, 1),
	"青年节|五四青年节": on(5, 4),
	"儿童节|六一|六一儿童节|国际儿童节": on(6, 1),
	juneteenth: on(6, 19),
	建党节: on(7, 1),
	"independence day": {
		...on(7, 4),
		note: "The US holiday is meant."
	},
	"建军节|八一建军节": on(8, 1),
	教师节: on(9, 10),
	"国庆|十一国庆": on(10, 1),
	"万圣夜|万圣节前夜|halloween": eve(on(10, 31)),
	万圣节: either("万圣节 is 1 November, but is often said of its eve.", on(10, 31), on(11, 1)),
	"双十一|双11|光棍节|veterans day": on(11, 11),
	"平安夜|圣诞夜|christmas eve|xmas eve": eve(on(12, 24)),
	"圣诞|耶诞|christmas|xmas": on(12, 25),
	"boxing day": on(12, 26),
	"跨年夜|new year's eve|new years eve": eve(on(12, 31)),
	"mlk day|martin luther king day|martin luther king jr day": nth$1(3, 1, 1),
	"presidents day|presidents' day|president's day": nth$1(3, 1, 2),
	"母亲节|mother's day|mothers day": nth$1(2, 7, 5),
	"memorial day": nth$1(-1, 1, 5),
	"父亲节|father's day|fathers day": nth$1(3, 7, 6),
	"labor day": nth$1(1, 1, 9),
	"columbus day": nth$1(2, 1, 10),
	"感恩节|thanksgiving": nth$1(4, 4, 11),
	"黑色星期五|black friday": {
		...nth$1(4, 4, 11),
		fromAnchor: DAY
	},
	"忏悔星期二|mardi gras|shrove tuesday|pancake day": easter(-47),
	"圣灰星期三|ash wednesday": easter(-46),
	"棕枝主日|palm sunday": easter(-7),
	"濯足节|maundy thursday": easter(-3),
	"耶稣受难日|受难节|good friday": easter(-2),
	"holy saturday": easter(-1),
	"复活节|easter|easter sunday": easter(0),
	"复活节星期一|easter monday": easter(1),
	"五旬节|圣灵降临节|pentecost|whit sunday": easter(49)
});
const ENDING = "(?:节气?| day| festival)?(?:当天|那天)?";
const FESTIVAL_RULES = [rule("festival", `(${FESTIVALS.any})${ENDING}`, (name) => [FESTIVALS.get(name)].flat().map((meaning) => ({
	...meaning,
	festival: true
}))), rule("solar term", `(${SOLAR_TERMS.any})${ENDING}`, (name) => ({
	solarTerm: SOLAR_TERMS.get(name),
	festival: true
}))];
// src/when/rules/english.ts
const WHICH = vocabulary({
	"last|previous": -1,
	"this|current": 0,
	"next|following|coming": 1
});
const BACKWARDS = /* @__PURE__ */ new Set([
	"ago",
	"back",
	"earlier",
	"before",
	"before now",
	"to",
	"til",
	"till",
	"of"
]);
const signOf = (way) => BACKWARDS.has(way) ? -1 : 1;
const UNITS = vocabulary({
	"s|sec|secs|second|seconds": SECOND,
	"m|min|mins|minute|minutes": MINUTE,
	"h|hr|hrs|hour|hours": HOUR,
	"d|day|days": DAY,
	"w|wk|wks|week|weeks": WEEK,
	"fortnight|fortnights": times(WEEK, 2),
	"mo|mos|month|months": MONTH,
	"y|yr|yrs|year|years": YEAR,
	"decade|decades": times(YEAR, 10)
});
const FRACTIONS = vocabulary({
	"half|a half|an half|1/2": .5,
	"quarter|a quarter|one quarter|1/4": .25,
	"three quarters|three-quarters|3/4": .75
});
const PLUS_FRACTION = `(?: and (${FRACTIONS.any}))?`;
const AMOUNT = `(?:(${FRACTIONS.any})(?: of)?(?: an?)?|(\\d*\\.\\d+|${ENGLISH_NUMBER}|an?(?= ))${PLUS_FRACTION})`;
const UNIT = `(${UNITS.any})(?![a-z])(?:${PLUS_FRACTION}(?! (?:an? )?${UNITS.any}(?![a-z])))?`;
const TERM = new RegExp(`${AMOUNT}(?: more)?[ -]?${UNIT}`, "g");
const SPAN = `(?!\\d{3}0s)((?:(?:(?<=[a-z]),? ?(?:and )?)?${ungrouped(TERM.source)}){1,7})`;
/** Where "3 days after" may stand: first, or after a time. After a day it would have two anchors. */
const OPENING = "(?<=^|(?:[ap]m|noon|:\\d\\d),? )";
function duration(span, way = "") {
	const terms = [];
	for (const [, fraction, whole = "", inner, unit, outer] of allMatches(TERM, span)) terms.push([englishNumber(whole) + (FRACTIONS.get(fraction ?? inner ?? outer ?? "") ?? 0), UNITS.get(unit)]);
	return times(sumOf(terms), signOf(way));
}
const fromNow = (span, way) => ({ fromNow: duration(span, way) });
const fromAnchor = (span, way) => ({ fromAnchor: duration(span, way) });
const DURATION_RULES = [
	rule("now", "(?:right |just )?now|immediately|at (?:the|this) moment|^at this time$|at (?:the )?present(?: time)?", { fromNow: NO_TIME }),
	rule("in 2 hours", `(?:in |after |\\+)(?:another )?${SPAN}(?:'?s? time| from now)?`, fromNow),
	rule("2 hours ago", `(?<!for )${SPAN} (ago|back|earlier|later|hence|(?:before|after|from|from right) now)`, fromNow),
	rule("3 days after", `${OPENING}(?:in (?=.* from ))?${SPAN} (after|from|before)(?= )`, fromAnchor),
	rule("the day after", `${OPENING}(?:on )?(?:the )?day (after|before)(?= (?!tomorrow|yesterday))`, (way) => fromAnchor("a day", way)),
	rule("a week on (Friday)", "^(a week|a fortnight) on(?= [a-z]+day)", fromAnchor),
	rule("this time next week", "(?:this|same) time (next|last) (week|month|year)", (which, unit) => ({ fromNow: times(UNITS.get(unit), WHICH.get(which)) }))
];
const DAY_WORDS = vocabulary({
	"day before yesterday": -2,
	yesterday: -1,
	today: 0,
	"tomorrow|tomorow|tommorow|tommorrow|tmr|tmrw|tmw": 1,
	"day after tomorrow": 2
});
const WEEKDAYS = counting(`monday|mon tuesday|tue|tues wednesday|wed|weds thursday|thu|thur|thurs friday|fri
  saturday|sat sunday|sun`);
const WEEKDAY = `(${WEEKDAYS.any})`;
const AFTER_WEEKDAY = `(?<=${WEEKDAYS.any},? )`;
const weekdayFrom = (day, start) => ({
	weekday: WEEKDAYS.get(day),
	weekdayFrom: start
});
const WEEK_RULES = [
	rule("tomorrow", `(${DAY_WORDS.any})`, (word) => ({ daysAhead: DAY_WORDS.get(word) })),
	rule("Friday", WEEKDAY, (day) => ({ weekday: WEEKDAYS.get(day) })),
	rule("this coming Friday", `(?:this )?(?:up)?coming ${WEEKDAY}`, (day) => weekdayFrom(day, 1)),
	rule("this past Friday", `(?:this )?past ${WEEKDAY}`, (day) => weekdayFrom(day, -7)),
	rule("next Friday", `(${WHICH.any}) ${WEEKDAY}`, (which, day) => relativeWeekday(WEEKDAYS.get(day), WHICH.get(which))),
	rule("Friday after next", `${WEEKDAY} after next`, (day) => relativeWeekday(WEEKDAYS.get(day), 2)),
	rule("2 Fridays from now", `(${ENGLISH_NUMBER}) ${WEEKDAY}s? from now`, (n, day) => weekdayFrom(day, 7 * englishNumber(n) - 6)),
	rule("2 Fridays ago", `(${ENGLISH_NUMBER}) ${WEEKDAY}s? (?:ago|back)`, (n, day) => weekdayFrom(day, -7 * englishNumber(n))),
	rule("next week", `(?:${AFTER_WEEKDAY}from )?(${WHICH.any}) week(?:'s)?`, (which) => ({ weeksAhead: WHICH.get(which) })),
	rule("the week after next", "week after next", { weeksAhead: 2 })
];
const DAY_PARTS = vocabulary({
	"morning|early morning|late morning": "morning",
	"afternoon|early afternoon|late afternoon": "afternoon",
	"evening|early evening|late evening": "evening",
	night: "night",
	"late night": "lateNight"
});
const HOUR_WORD = `(?:${ONE_TO_NINE}|ten|eleven|twelve)\\b`;
const HOUR_NUMBER = `(?:\\d\\d?|${HOUR_WORD})`;
const TWO_DIGIT_WORDS = `(?:(?:oh|o|zero)[ -]${ONE_TO_NINE}|(?!${ONE_TO_NINE}\\b)${SPELLED})`;
const BEFORE_HOUR = `(?:\\bat|@|half|past|to|till?|after|before|tonight|[ap]m|${DAY_PARTS.any}|${DAY_WORDS.any}),? ?`;
const AFTER_HOUR = ` ?[ap]m\\b|[ap]\\b| ${`(?:in|in the|at|this|last) (?:${DAY_PARTS.any}|[ap]m)`}| on | tonight| ${DAY_WORDS.any}`;
const asTime = (pattern) => `(?=${ungrouped(pattern)}(?:${AFTER_HOUR})|(?<=${BEFORE_HOUR}))${pattern}`;
const THEN_HOUR = `(?= (?:${HOUR_NUMBER}|noon|midday|midnight))`;
const NO_RANGE = "(?!five to (?:six|seven|eight|nine|ten)|ten to (?:eleven|twelve|noon)|\\d+ to (?:1[3-9]|2\\d))";
const time = (hour, minute = "") => clock(englishNumber(hour), englishNumber(minute), 0, hour[0] === "0");
const minutes = (count, way) => ({ minutesPast: englishNumber(count) * signOf(way) });
const CLOCK_RULES = [
	words("time word", {
		"tonight|tonite": {
			daysAhead: 0,
			dayPart: "night"
		},
		"last night": {
			daysAhead: -1,
			dayPart: "night"
		},
		"noon|midday|mid day|mid-day|12 noon|twelve noon|12:00 noon": NOON,
		"midnight|mid night|12 midnight|twelve midnight|12:00 midnight": MIDNIGHT,
		"this time|same time": { sameTime: true }
	}),
	rule("morning", `(${DAY_PARTS.any})`, (part) => ({ dayPart: DAY_PARTS.get(part) })),
	rule("this morning", `this (${DAY_PARTS.any})`, (part) => ({
		daysAhead: 0,
		dayPart: DAY_PARTS.get(part)
	})),
	rule("am", "am|(?<=\\d)a", { meridiem: "am" }),
	rule("pm", "pm|(?<=\\d)p", { meridiem: "pm" }),
	rule("at 9", asTime(`(${HOUR_NUMBER})`), time),
	rule("at 9.30", `(?<!the |on )${asTime("(\\d\\d?)[. ]?(\\d\\d)")}`, time),
	rule("9 o'clock", `(${HOUR_NUMBER}) ?o'? ?clock`, time),
	rule("nine thirty", `(${HOUR_WORD})[ -](${TWO_DIGIT_WORDS})`, time),
	rule("9h30", "(?<!for )(?!^\\d+h\\b)(\\d\\d?)h(\\d\\d)?", (hour, minute) => digitalClock(hour, minute, "", true)),
	rule("half past", `half(?:[ -]past| after)?${THEN_HOUR}`, { minutesPast: 30 }),
	rule("quarter to", `(?:a )?quarter (past|after|to|till?|before|of)${THEN_HOUR}`, (way) => minutes("15", way)),
	rule("ten past", `(\\d\\d?|${SPELLED}) (past|after)${THEN_HOUR}`, minutes),
	rule("ten to", `${NO_RANGE}(five|ten|twenty(?:[ -]five)?|15|2[05]) (to)${THEN_HOUR}`, minutes),
	rule("7 minutes to", `(\\d\\d?|${SPELLED}) min(?:ute)?s? (past|after|to|till?|before)${THEN_HOUR}`, minutes)
];
const MONTHS = counting(`january|jan february|feb march|mar april|apr may june|jun july|jul august|aug
  september|sep|sept october|oct november|nov december|dec`);
const MONTH_NAME = `(${MONTHS.any})`;
const DAY_NUMBER = `(${ORDINAL}|\\d\\d?|${SPELLED})`;
/** The 9 of "Jan 9pm" is no day. */
const NO_CLOCK = "(?! ?[ap]m\\b|:| o'?clock)";
const THEN_SPAN = `(?= (?:of|in) (?:\\d{4}|(?:the )?(?:${WHICH.any} )?(?:month|year|${MONTHS.any}))\\b)`;
const THEN_YEARLY = `(?= (?:${MONTHS.any}|${FESTIVALS.any})\\b)`;
/** 0930 and 1500 are more likely times than years, unless a comma sets them off. */
const NO_TIME_OF_DAY = "(?<!at )(?:(?<=, )|(?!(?:0\\d|1[0-8]|2[1-3])(?:00|15|30|45)))";
const AFTER_DAY_AND_MONTH = `(?<=\\d(?:st|nd|rd|th)?(?: of)? ${MONTHS.any},? (?:of )?)`;
const WHICH_YEAR = "It is unclear which year is meant.";
const dayOfMonth = (day) => ({ day: englishNumber(day) });
const date = (month, day) => ({
	month: MONTHS.get(month),
	day: englishNumber(day)
});
const nth = (count, day) => ({ nth: {
	count: count === "last" || count === "final" ? -1 : englishNumber(count),
	weekday: WEEKDAYS.get(day)
} });
const DATE_RULES = [
	rule("March", MONTH_NAME, (month) => ({ month: MONTHS.get(month) })),
	rule("March 5", `${MONTH_NAME}(?: the | ?[-/]? ?)${DAY_NUMBER}${NO_CLOCK}`, date),
	rule("5 March", `${DAY_NUMBER}(?:(?: day)? of | ?[-/.]? ?)${MONTH_NAME}`, (day, month) => date(month, day)),
	rule("2027-Mar-5", `(\\d{4})[-/]${MONTH_NAME}[-/](\\d\\d?)`, (y, m, d) => ({
		...writtenYear(y),
		...date(m, d)
	})),
	rule("5th", `(?!^(?:first|second)$)(${ORDINAL})(?! ${WEEKDAYS.any})`, dayOfMonth),
	rule("(the) 5", `(?<=\\bthe |\\bon )(\\d\\d?|${SPELLED})${NO_CLOCK}(?! ?-)`, dayOfMonth),
	rule("5 (of next month)", `(\\d\\d?)(?:${THEN_SPAN}|(?= at \\d))`, dayOfMonth),
	rule("(Friday) 9", `${AFTER_WEEKDAY}(\\d\\d?)(?! ?-)`, (n) => either("The number may be a day or an hour.", dayOfMonth(n), time(n))),
	rule("last Friday (of)", `(${ORDINAL}|last|final) (?:${WEEKDAY}|day)${THEN_SPAN}`, nth),
	rule("end (of March)", `end${THEN_SPAN}`, { nth: { count: -1 } }),
	rule("month end", "end of (?:the )?month|month[ -]end|eom", {
		monthsAhead: 0,
		day: -1
	}),
	rule("year end", "end of (?:the )?year|year[ -]end|eoy", {
		yearsAhead: 0,
		month: 12,
		day: 31
	}),
	rule("next month", `(${WHICH.any}) month(?:'s)?`, (which) => ({ monthsAhead: WHICH.get(which) })),
	rule("next year", `(${WHICH.any}) year(?:'s)?`, (which) => ({ yearsAhead: WHICH.get(which) })),
	rule("of the month", "(?:of|in) the month", either("It is unclear which month is meant.", { monthsAhead: 0 }, {})),
	rule("of the year", "(?:of|in) the year(?! \\d)", { yearsAhead: 0 }),
	rule("next (March)", `next${THEN_YEARLY}`, either(WHICH_YEAR, {}, { yearsAhead: 1 })),
	rule("this (March)", `this${THEN_YEARLY}`, either(WHICH_YEAR, {}, { yearsAhead: 0 })),
	rule("last (March)", `last${THEN_YEARLY}`, either(WHICH_YEAR, { backwards: true }, { yearsAhead: -1 })),
	rule("2027", `${NO_TIME_OF_DAY}(?:year )?(\\d{4})${NO_CLOCK}`, writtenYear),
	rule("'27", "'(\\d\\d)", writtenYear),
	rule("(5 March) 27", `${AFTER_DAY_AND_MONTH}(\\d\\d)(?=$| \\d\\d:| at)`, writtenYear),
	rule("(5-Mar)-27", `(?<=\\d[-/]${MONTHS.any}|${MONTHS.any}[-/]\\d\\d?)[-/](\\d{4}|\\d\\d)`, writtenYear),
	rule("nineteen eighty", `(nineteen|twenty) (${TWO_DIGIT_WORDS})`, (a, b) => ({ year: 100 * englishNumber(a) + englishNumber(b) })),
	rule("two thousand and five", `two thousand(?: (?:and )?(${SPELLED}))?`, (n) => ({ year: 2e3 + englishNumber(n) }))
];
const JOINING_RULES = [rule("joining word", "(?:at|on|of|for|in(?! \\d\\d?[:.]))(?: the)?|the|@", {}), rule("dash between a date and a time", "(?<=[\\d)] ?)-(?= ?\\d\\d?:)", {})];
const ENGLISH_RULES = [
	...DURATION_RULES,
	...DATE_RULES,
	...WEEK_RULES,
	...CLOCK_RULES,
	...JOINING_RULES
];
// src/when/rules/lookup.ts
const PREFIX_LENGTH = 3;
const MOST_PREFIXES = 1e4;
/** A group's opening, a count, a class, an escape or a character. */
const TOKEN = /\(\?(?:<?[=!]|:)|\{[\d,]+\}|\[[^\]]*\]|\\.|./g;
/** Reads up to the group's end. Lookarounds and anchors are left out, as if they always held. */
function readGroup(tokens) {
	const alternatives = [[]];
	for (let token = tokens.next().value; token !== void 0 && token !== ")"; token = tokens.next().value) {
		const pieces = alternatives.at(-1);
		if (token === "|") alternatives.push([]);
		else if (token === "?") pieces.at(-1).optional = true;
		else if ("*+{".includes(token[0])) Object.assign(pieces.at(-1), {
			repeats: true,
			optional: /^\*|^\{0/.test(token)
		});
		else if (token === "(" || token === "(?:") pieces.push({ matches: readGroup(tokens) });
		else if (token[0] === "(") readGroup(tokens);
		else if (token === "^" || token === "$" || token === "\\b") continue;
		else pieces.push({ matches: token.length > 1 || token === "." ? new RegExp(token) : token });
	}
	return alternatives;
}
/** Where in `prefix` a match of `piece` can end. Positions are bits. Past the prefix's end, anything matches. */
function ends(piece, prefix, starts) {
	const { matches, optional, repeats } = piece;
	let reached = starts & 1 << prefix.length;
	if (Array.isArray(matches)) for (const pieces of matches) reached |= pieces.reduce((at, next) => at && ends(next, prefix, at), starts);
	else for (let at = 0; at < prefix.length; at++) if (starts & 1 << at && (typeof matches === "string" ? matches === prefix[at] : matches.test(prefix[at]))) reached |= 2 << at;
	if (repeats && reached & ~starts) reached |= ends(piece, prefix, starts | reached);
	return optional ? reached | starts : reached;
}
function lookup(rules) {
	const outlines = new Map(rules.map((rule) => [rule, { matches: readGroup(rule.source.match(TOKEN).values()) }]));
	const known = /* @__PURE__ */ new Map();
	function startingWith(prefix) {
		let found = prefix === "" ? rules : known.get(prefix);
		if (found) return found;
		found = startingWith(prefix.slice(0, -1)).filter((rule) => ends(outlines.get(rule), prefix, 1) !== 0);
		if (known.size >= MOST_PREFIXES) known.clear();
		known.set(prefix, found);
		return found;
	}
	return (text, position) => startingWith(text.slice(position, position + PREFIX_LENGTH));
}
// src/when/rules/zones.ts
const PLACES = vocabulary({
	"北京|上海|中国|中国标准|beijing|shanghai|china|china standard": "Asia/Shanghai",
	"香港|hong kong": "Asia/Hong_Kong",
	"澳门|macau": "Asia/Macau",
	"台北|台湾|taipei|taiwan": "Asia/Taipei",
	"东京|日本|tokyo|japan": "Asia/Tokyo",
	"首尔|韩国|seoul|korea": "Asia/Seoul",
	"新加坡|singapore": "Asia/Singapore",
	"曼谷|泰国|bangkok": "Asia/Bangkok",
	"印度|新德里|孟买|india|delhi|new delhi|mumbai": "Asia/Kolkata",
	"迪拜|dubai": "Asia/Dubai",
	"莫斯科|moscow": "Europe/Moscow",
	"柏林|德国|berlin|germany": "Europe/Berlin",
	"巴黎|法国|中欧|paris|france|central european": "Europe/Paris",
	"伦敦|英国|london|uk": "Europe/London",
	"纽约|美东|美国东部|new york|nyc|eastern|us eastern": "America/New_York",
	"多伦多|toronto": "America/Toronto",
	"芝加哥|美国中部|chicago|central|us central": "America/Chicago",
	"丹佛|denver|mountain": "America/Denver",
	"洛杉矶|旧金山|西雅图|美西|美国西部|太平洋|los angeles|san francisco|seattle|pacific|us pacific": "America/Los_Angeles",
	"温哥华|vancouver": "America/Vancouver",
	"圣保罗|sao paulo|são paulo": "America/Sao_Paulo",
	"悉尼|sydney": "Australia/Sydney",
	"墨尔本|melbourne": "Australia/Melbourne",
	"格林尼治|格林威治|格林尼治标准|世界标准|协调世界|greenwich mean": "UTC"
});
function anyOf(doubt, ...zones) {
	return either(doubt, ...zones.map((zone) => ({ zone })));
}
/** People write PST all year, so it is answered only on dates when its region keeps that offset. */
function seasonal(offset, region) {
	return anyOf(`The abbreviation means ${offset}, which ${region} does not keep then.`, offset, region);
}
const SHARED = "Several time zones share this abbreviation. Use an IANA name or an offset.";
function named(text) {
	const reading = readZone(text);
	if (reading.kind !== "zone") throw new Refusal(`"${text}" is not a known time zone.`);
	return { zone: reading.zone };
}
const IANA_NAME = "(?:africa|america|antarctica|arctic|asia|atlantic|australia|europe|indian|pacific|etc|us)/[\\w/+-]+";
const OFFSET = "[+-]\\d\\d(?::?\\d\\d)?";
const BARE_OFFSET = `(?:(?<=\\dt[\\d:.,]+ ?|\\d{4}-\\d\\d-\\d\\d [\\d:.]{8,} ?)|(?<=:\\d\\d ?)(?=\\+))${OFFSET}`;
const ZONE_RULES = [
	rule("北京时间", `(${PLACES.any})(?:当地)?时间?`, (place) => ({ zone: PLACES.get(place) })),
	rule("Tokyo time", `(?=[a-z])(${PLACES.any})(?: time)?`, (place) => ({ zone: PLACES.get(place) })),
	rule("Asia/Tokyo", `(${IANA_NAME})(?: time|时间)?`, named),
	rule("UTC+8", "((?:utc|gmt) ?[+-] ?\\d\\d?(?::?\\d\\d)?)(?:时间)?", named),
	rule("ISO 8601 offset", `(${BARE_OFFSET}|(?<=\\d)z)`, named),
	rule("ISO 8601 offset and zone", `(${BARE_OFFSET})\\((${IANA_NAME}|utc|${OFFSET})\\)`, (offset, name) => either("The offset is not the one that the zone keeps then.", named(offset), named(name))),
	rule("RFC 2822 offset", "(?<=\\d\\d [\\d:]{5,8} )([+-]\\d{4})(?: \\([a-z]{2,4}\\))?", named),
	words("zone abbreviation", {
		"utc|ut|gmt|utc time|utc时间|gmt时间": { zone: "UTC" },
		东八区: { zone: "+08:00" },
		et: { zone: "America/New_York" },
		ct: { zone: "America/Chicago" },
		mt: { zone: "America/Denver" },
		pt: { zone: "America/Los_Angeles" },
		hkt: { zone: "Asia/Hong_Kong" },
		sgt: { zone: "Asia/Singapore" },
		jst: { zone: "Asia/Tokyo" },
		kst: { zone: "Asia/Seoul" },
		msk: { zone: "Europe/Moscow" },
		hst: { zone: "Pacific/Honolulu" },
		"est|eastern standard time": seasonal("-05:00", "America/New_York"),
		"edt|eastern daylight time": seasonal("-04:00", "America/New_York"),
		cdt: seasonal("-05:00", "America/Chicago"),
		mst: seasonal("-07:00", "America/Denver"),
		mdt: seasonal("-06:00", "America/Denver"),
		"pst|pacific standard time": seasonal("-08:00", "America/Los_Angeles"),
		"pdt|pacific daylight time": seasonal("-07:00", "America/Los_Angeles"),
		cet: seasonal("+01:00", "Europe/Paris"),
		cest: seasonal("+02:00", "Europe/Paris"),
		aest: seasonal("+10:00", "Australia/Sydney"),
		aedt: seasonal("+11:00", "Australia/Sydney"),
		cst: anyOf(SHARED, "Asia/Shanghai", "-06:00", "America/Chicago"),
		ist: anyOf(SHARED, "Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"),
		bst: anyOf(SHARED, "+01:00", "Asia/Dhaka")
	})
];
// src/when/parse.ts
const SEPARATORS = " ,()";
const rulesAt = lookup([
	...CHINESE_RULES,
	...NUMERIC_RULES,
	...ENGLISH_RULES,
	...ZONE_RULES,
	...FESTIVAL_RULES
]);
/** The longest match at `position`. Of equals, the first rule wins. */
function longestPart(text, position) {
	let best;
	let groups = [];
	let end = position;
	for (const rule of rulesAt(text, position)) {
		rule.pattern.lastIndex = position;
		const match = rule.pattern.exec(text);
		if (!match || rule.pattern.lastIndex <= end) continue;
		best = rule;
		groups = match;
		end = rule.pattern.lastIndex;
	}
	if (!best) return void 0;
	const said = [];
	for (let group = 1; group < groups.length; group++) said.push(groups[group] ?? "");
	const produced = best.produce(...said);
	return {
		end,
		meanings: Array.isArray(produced) ? produced : [produced]
	};
}
/** Every reading of the whole phrase. Refuses if any of it fits no rule or says something twice. */
function parse(phrase) {
	const text = normalize(phrase);
	let readings = [NOTHING_SAID];
	/** Where a joining word such as "at" waits for the part that it leads to. */
	let joiner;
	for (let position = 0; position < text.length;) {
		if (SEPARATORS.includes(text[position])) {
			position++;
			continue;
		}
		const part = longestPart(text, position);
		if (!part) throw notUnderstood(text, text.slice(position));
		const joins = part.meanings.length === 1 && Object.keys(part.meanings[0]).length === 0;
		if (joins && joiner !== void 0) break;
		joiner = joins ? position : void 0;
		if (!joins) readings = extend(readings, part.meanings);
		if (readings.length === 0) throw notUnderstood(text, text.slice(position));
		position = part.end;
	}
	if (joiner !== void 0) throw notUnderstood(text, text.slice(joiner));
	return readings;
}
function extend(readings, parts) {
	const extended = [];
	for (const reading of readings) for (const part of parts) {
		const both = combine(reading, part);
		if (both) extended.push(both);
	}
	return extended;
}
// src/when/hours.ts
/** The first and last hour of each part of the day. From 24 on they fall on the next date. */
const HOURS = {
	am: [0, 11],
	pm: [12, 23],
	smallHours: [0, 7],
	midnight: [22, 29],
	morning: [0, 12],
	noon: [10, 14],
	afternoon: [12, 23],
	evening: [16, 24],
	night: [16, 28],
	lateNight: [19, 29]
};
const HOUR_MS = 36e5;
function timeOfDay(meaning, clock) {
	const { hour, minute, second } = clock;
	const { dayPart, meridiem, minutesPast = 0 } = meaning;
	if (hour > 24 || minute > 59 || second > 59 || Math.abs(minutesPast) > 59 || hour === 24 && minute + second > 0) throw new Refusal("There is no such clock time.");
	const at = (wholeHour) => wholeHour * HOUR_MS + ((minute + minutesPast) * 60 + second) * 1e3;
	if (!dayPart && !meridiem) {
		if (meaning.eve && hour === 0) return { readings: [at(0), at(24)] };
		if (!clock.exact && hour >= 1 && hour <= 12) {
			if (hour <= 6 || meaning.eve) return { readings: [at(hour), at(hour + 12)] };
			return {
				readings: [at(hour)],
				rivals: hour === 12 ? [at(0), at(24)] : [at(hour + 12)]
			};
		}
	}
	const hours = dayPart || meridiem ? hoursWithin(hour, meaning) : [hour];
	if (hours.length === 0) throw new Refusal("The hour contradicts the part of the day.");
	const readings = hours.map(at);
	if (readings[0] < 0) readings.push(at(24));
	return { readings };
}
function fits(part, hour) {
	return hour >= HOURS[part][0] && hour <= HOURS[part][1];
}
function hoursWithin(hour, { dayPart, meridiem, daysAhead }) {
	const hours = (hour >= 1 && hour <= 12 ? [
		hour % 12,
		hour % 12 + 12,
		hour % 12 + 24
	] : [hour, hour + 24]).filter((each) => fits(dayPart ?? meridiem, each));
	if (dayPart) return hours.filter((each) => !meridiem || fits(meridiem, each) || fits(meridiem, each - 24));
	return meridiem === "midnight" && daysAhead !== 0 && hour !== 24 ? hours.flatMap((each) => each >= 24 ? [each - 24, each] : each) : hours;
}
// src/when/resolve.ts
const NIGHT_ENDS_MS = 18e6;
/** Every instant that the meanings allow. Impossible ones drop out; if all do, the first cause is thrown. */
function resolve(meanings, { now, zone: home, almanac }) {
	const readings = [];
	let refusal;
	for (const said of meanings) {
		const zone = said.zone ?? home;
		const wallNow = wallAt(now, zone);
		const today = dayAt(wallNow);
		for (const meaning of said.lunar ? withLunarYear(said, {
			today,
			almanac,
			assumed: []
		}) : [said]) {
			const assumed = meaning.note ? [meaning.note] : [];
			const context = {
				now,
				zone,
				almanac,
				today,
				timeNow: wallNow - today * DAY_MS,
				assumed,
				doubt: void 0
			};
			const precision = meaning.clock || meaning.fromNow || meaning.sameTime ? "time" : "day";
			try {
				for (const instant of instantsOf(meaning, context)) readings.push({
					instant,
					meaning,
					precision,
					assumed,
					doubt: context.doubt ?? meaning.doubt
				});
			} catch (thrown) {
				if (!(thrown instanceof Refusal)) throw thrown;
				refusal ??= thrown;
			}
		}
	}
	if (readings.length === 0) throw refusal;
	return readings;
}
function instantsOf(meaning, context) {
	const { clock, sameTime, fromNow, fromAnchor } = meaning;
	const { timeNow, assumed } = context;
	const elapsedOnly = fromNow && !movesDay(fromNow);
	if (Number(!!clock) + Number(!!sameTime) + Number(!!(elapsedOnly || fromNow?.seconds)) > 1) throw new Refusal("The phrase gives its time twice.");
	if (fromNow && fromAnchor) throw new Refusal("The phrase gives two durations. Join them into one.");
	if (!clock && (meaning.dayPart || meaning.meridiem || meaning.minutesPast)) throw new Refusal(CAUSES.vague);
	if (elapsedOnly) return [afterElapsed(meaning, fromNow.seconds, context)];
	const days = daysOf(meaning, context);
	if (typeof days !== "number") {
		const undated = days.missing === "date";
		if (undated && (!clock || movesDay(fromAnchor))) throw new Refusal("The phrase names no day. Add one.");
		assumed.push(`No ${days.missing} was given, so the next such ${undated ? "time" : "date"} is used.`);
	}
	if (meaning.daysAhead && timeNow < NIGHT_ENDS_MS) assumed.push("It is before 05:00, and days are counted from the calendar date that has just begun.");
	if (clock) return atClockTime(meaning, days, context);
	if (fromNow || sameTime) return next(meaning, days, timeNow, context);
	if (fromAnchor?.seconds) throw new Refusal("Hours and minutes need a clock time to count from.");
	return next(meaning, days, void 0, context);
}
/** Elapsed time never touches the wall clock, so it is safe across a clock change. */
function afterElapsed(meaning, seconds, context) {
	const instant = context.now + seconds * 1e3;
	const days = dayAt(wallAt(instant, context.zone)) - context.today;
	daysOf({
		...meaning,
		fromNow: {
			months: 0,
			days,
			seconds: 0
		}
	}, context);
	return instant;
}
function atClockTime(meaning, days, context) {
	const { today, timeNow, assumed } = context;
	const { readings: times, rivals } = timeOfDay(meaning, meaning.clock);
	const first = times[0];
	if (rivals) {
		const isToday = (typeof days === "number" ? days : days.at(0)) === today && !movesDay(meaning.fromAnchor);
		const rival = rivals.find((time) => isToday && time > timeNow && (first < timeNow || time < first));
		if (rival !== void 0) times.push(rival);
		assumed.push(`No part of the day was given, so ${meaning.clock.hour === 12 ? "noon" : "morning"} is used.`);
	}
	if (meaning.daysAhead === 0 && (meaning.dayPart || meaning.meridiem) && first - 864e5 > timeNow) times.push(first - DAY_MS);
	if (times.length === 1) return next(meaning, days, first, context);
	const instants = times.flatMap((time) => next(meaning, days, time, context));
	context.doubt ??= "The clock time has two readings. Add am or pm, or give a date with a 24-hour time.";
	return instants;
}
function movesDay(duration) {
	return duration !== void 0 && (duration.days !== 0 || duration.months !== 0);
}
/** The instants of `time` on the named day, or on the first day of the series on which it has not passed. */
function next(meaning, days, time, context) {
	const { today, now, assumed } = context;
	const { fromAnchor } = meaning;
	if (typeof days === "number") return onDay(meaning, shifted(days, fromAnchor, assumed), time, context);
	const overnight = time !== void 0 && time >= 864e5 ? 1 : 0;
	const lookBack = days.missing === "year" ? Math.max(fromAnchor?.days ?? 0, 0) : 0;
	for (let step = -1; step <= 9; step++) {
		const anchor = days.at(step);
		if (anchor === void 0 || anchor < today - overnight - lookBack) continue;
		const notes = [];
		const day = shifted(anchor, fromAnchor, notes);
		const instants = onDay(meaning, day, time, context);
		if (time === void 0 ? day < today : instants.at(-1) < now) continue;
		assumed.push(...notes);
		return instants;
	}
	throw new Refusal(`There is no such date in the next 9 ${days.missing}s.`);
}
function shifted(anchor, duration, assumed) {
	return duration ? addCalendar(anchor, duration, assumed) : anchor;
}
/** With no `time`, the start of the day. */
function onDay(meaning, day, time, context) {
	const wall = inRange(day) * DAY_MS + (time ?? 0);
	const instants = instantsAt(wall, context.zone);
	context.doubt = void 0;
	if (instants.length > 1) {
		const [earlier, later] = instants;
		const skipped = wallAt(earlier, context.zone) !== wall;
		if (time === void 0 && later - earlier < 864e5) return [skipped ? later : earlier];
		context.doubt = `A clock change in ${context.zone} ${skipped ? "skips" : "repeats"} this time.`;
	}
	const elapsed = (meaning.fromAnchor ?? meaning.fromNow)?.seconds;
	return elapsed ? instants.map((instant) => instant + elapsed * 1e3) : instants;
}
// src/when/index.ts
let almanac;
/** Turns one Chinese or English time phrase into one instant. Any doubt or bad argument gives a refusal. */
async function resolveWhen(phrase, options = {}) {
	try {
		const text = readPhrase(phrase);
		const { now, zone } = readOptions(options);
		const meanings = parse(text);
		if (meanings.some(needsAlmanac)) almanac ??= await import("../shared/lunar.js");
		return answer(resolve(meanings, {
			now,
			zone,
			almanac
		}), now, zone);
	} catch (thrown) {
		if (!(thrown instanceof Refusal)) throw thrown;
		const { errors, candidates } = thrown;
		return candidates.length > 0 ? {
			ok: false,
			errors,
			candidates
		} : {
			ok: false,
			errors
		};
	}
}
function answer(readings, now, zone) {
	const { instant, meaning, precision, assumed } = readings[0];
	if (readings.some((reading) => reading.instant !== instant)) {
		const instants = [...new Set(readings.map((reading) => reading.instant))].toSorted((a, b) => a - b);
		const errors = [...new Set(readings.flatMap((reading) => reading.doubt ?? [])), "If the context settles it, use one of the candidates. Otherwise ask the user."];
		throw new Refusal(errors, instants.map((each) => written(each, zone).local));
	}
	const { iso, local, weekday } = written(instant, zone);
	const result = {
		ok: true,
		iso,
		local,
		weekday,
		timeZone: zone,
		relativeSeconds: (instant - now) / 1e3,
		precision,
		matchedPattern: patternOf(meaning)
	};
	if (assumed.length > 0) result.assumed = assumed;
	return result;
}
function written(instant, zone) {
	const wall = wallAt(instant, zone);
	inRange(dayAt(wall));
	if (instant > wall) inRange(dayAt(instant));
	const { weekday, date, time, offset } = stampAt(instant, zone);
	const utc = stampAt(instant, "UTC");
	return {
		iso: `${utc.date}T${utc.time}Z`,
		local: `${date}T${time}${offset}`,
		weekday
	};
}
function patternOf(meaning) {
	if (meaning.festival) return "festival";
	if (meaning.lunar) return "lunar";
	if (meaning.fromNow || meaning.fromAnchor) return "duration";
	if (meaning.iso) return "iso";
	if (meaning.day !== void 0 || meaning.nth) return "date";
	if (meaning.daysAhead !== void 0) return "day-offset";
	return meaning.weekday ? "weekday" : "clock-time";
}
export { resolveWhen };

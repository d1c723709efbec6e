import { Temporal } from "temporal-polyfill";
import { DAY_MS, offsetAt, offsetMilliseconds, steadyOffset } from "./zone.js";
// src/when/refusal.ts
/** Thrown inside, and returned by `resolveWhen`. Not an Error, as a stack trace costs more than a whole answer. */
var Refusal = class {
	errors;
	candidates;
	constructor(errors, candidates = []) {
		this.errors = typeof errors === "string" ? [errors] : errors;
		this.candidates = candidates;
	}
};
/** Why a phrase that is about time names no single instant, and what to send instead. */
const CAUSES = {
	recurrence: "This is a recurrence. Ask for one occurrence, such as \"Monday 9am\".",
	workingDays: "Working days depend on a holiday calendar. Give a date or a number of calendar days.",
	range: "This is a range or a limit. Ask for each end on its own.",
	vague: "This is a vague time. Give a clock time or an exact amount, or ask the user for one.",
	period: "This is a period. Name one day in it.",
	duration: "This is a bare duration. Say which way it runs, such as \"in 2 hours\" or \"2小时后\"."
};
const OUT_OF_RANGE = "The result is outside the years 1 to 9999.";
const SUPPORTED_FORMS = [
	"Duration: \"2小时后\", \"in 90 minutes\"",
	"Day word: \"明天上午9点\", \"tomorrow 9am\"",
	"Weekday: \"下周五下午3点\", \"Friday next week\"",
	"Date: \"3月5日\", \"March 5 2030\"",
	"Month or year end: \"下个月底\", \"end of the year\"",
	"Nth weekday: \"五月第二个周日\", \"last Friday of March\"",
	"Clock time: \"晚上八点半\", \"quarter to 5pm\"",
	"ISO 8601 or RFC 2822: \"2030-03-05T09:00\", \"Tue, 5 Mar 2030 09:00:00 +0800\"",
	"With a zone: \"纽约时间明天上午9点\", \"3pm UTC+8\"",
	"Lunar date or solar term: \"农历八月十五\", \"冬至\"",
	"Festival: \"春节\", \"Christmas\""
];
const SIGNS = [
	["recurrence", /每|天天|\b(every|each|once|twice|(hour|dai|week|month|quarter|year|annual)ly)\b|\bon \w+days\b/],
	["workingDays", /工作[日天]|交易日|\b(business|working|work|week) ?days?\b/],
	["vague", /左右|大[约概]|[几些]|[个点十]多|一会|稍后|马上|过两天|[早晚]一?点$/],
	["vague", /\b(about|around|roughly|few|couple|several|soon|\w+ish)\b/],
	["range", /.[到至~].|从|内$|[点号日午底][之以]?[前后]$|[之以][前后]$(?<![时钟天周月年]..)/],
	["range", /\b(between|until|till|through|within|since|by)\b|^(from|before|after) |\S to \S/],
	["range", /\d[ap]?m? ?- ?\d+(:\d\d)? ?[ap]m|:\d\d ?- ?\d+:/],
	["period", /周末|季度|[上中下]旬|[年月][初中]$|[上下]半年|[春夏秋冬][天季]/],
	["period", /\b(weekend|spring|summer|autumn|winter)\b/],
	["duration", /^([\d.半一二两三四五六七八九十百]+个?半?(年|个半?月|周|天|日|小时|钟头|分钟?|秒)){1,4}半?$/],
	["duration", /^(?!.*\b(in|of|next|last|this)\b).*[\d ](sec|second|min|minute|h|hr|hour|day|week|month|year)s?$/]
];
/** The refusal for `text`, whose end `rest` fits no rule. */
function notUnderstood(text, rest) {
	const sign = SIGNS.find(([, pattern]) => pattern.test(text));
	if (sign) return new Refusal(CAUSES[sign[0]]);
	return new Refusal([`Could not read "${rest}". Send only the time phrase, in one of these forms.`, ...SUPPORTED_FORMS]);
}
// src/when/calendar.ts
const DAYS_IN_400_YEARS = 146097;
const [FIRST_DAY, LAST_DAY] = [dayOf(1, 1, 1), dayOf(9999, 12, 31)];
/** Months past 12 run into the next year. */
function dayOf(year, month, dayOfMonth) {
	return Date.UTC(year + 400, month - 1, dayOfMonth) / DAY_MS - DAYS_IN_400_YEARS;
}
function inRange(day) {
	if (day >= FIRST_DAY && day <= LAST_DAY) return day;
	throw new Refusal(OUT_OF_RANGE);
}
function dateOf(day) {
	const date = new Date(day * DAY_MS);
	return {
		year: date.getUTCFullYear(),
		month: date.getUTCMonth() + 1,
		day: date.getUTCDate()
	};
}
/** 1 is Monday. */
function weekdayOf(day) {
	return ((day + 3) % 7 + 7) % 7 + 1;
}
function weekdayOnOrAfter(day, weekday) {
	return day + (weekday - weekdayOf(day) + 7) % 7;
}
/** Stops at the end of a month that is too short. */
function addMonths(day, months) {
	const { year, month, day: dayOfMonth } = dateOf(day);
	return Math.min(dayOf(year, month + months, dayOfMonth), dayOf(year, month + months + 1, 0));
}
/** Western Easter Sunday, the Sunday after the Gregorian tables' spring full moon. */
function easterIn(year) {
	const golden = year % 19;
	const century = Math.floor(year / 100);
	const moonDrift = Math.floor((8 * century + 13) / 25);
	const epact = (19 * golden + century - Math.floor(century / 4) - moonDrift + 15) % 30;
	return weekdayOnOrAfter(dayOf(year, 3, 21) + epact - (epact === 29 || epact === 28 && golden > 10 ? 1 : 0) + 1, 7);
}
function wallAt(instant, zone) {
	return instant + offsetMilliseconds(offsetAt(instant, zone));
}
/** One instant, or the two on either side of a clock change that skips or repeats `wall`. */
function instantsAt(wall, zone) {
	const offset = steadyOffset(wall, zone);
	if (offset) return [wall - offsetMilliseconds(offset)];
	const plain = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO("UTC").toPlainDateTime();
	const earlier = plain.toZonedDateTime(zone, { disambiguation: "earlier" }).epochMilliseconds;
	const later = plain.toZonedDateTime(zone, { disambiguation: "later" }).epochMilliseconds;
	return earlier === later ? [earlier] : [earlier, later];
}
export { CAUSES, OUT_OF_RANGE, Refusal, addMonths, dateOf, dayOf, easterIn, inRange, instantsAt, notUnderstood, wallAt, weekdayOf, weekdayOnOrAfter };

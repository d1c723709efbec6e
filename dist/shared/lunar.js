import { LunarMonth, LunarYear, SolarTerm } from "tyme4ts";
import { dayOf } from "./calendar.js";
// src/when/lunar.ts
const covers = (year) => year >= 1 && year <= 9999;
const fromSolar = (solar) => dayOf(solar.getYear(), solar.getMonth(), solar.getDay());
const knownMonths = /* @__PURE__ */ new Map();
function lunarMonth(year, month) {
	const key = `${year}/${month}`;
	if (!knownMonths.has(key)) {
		const found = LunarMonth.fromYm(year, month);
		knownMonths.set(key, {
			first: fromSolar(found.getFirstJulianDay().getSolarDay()),
			length: found.getDayCount()
		});
	}
	return knownMonths.get(key);
}
/** A negative month is a leap month, and day -1 is the last. Undefined if that lunar year has no such date. */
function lunarDay(year, month, day) {
	if (!covers(year) || month === 0 || month > 12 || day === 0) return void 0;
	if (month < 0 && LunarYear.fromYear(year).getLeapMonth() !== -month) return void 0;
	const { first, length } = lunarMonth(year, month);
	return day > length ? void 0 : first + (day === -1 ? length : day) - 1;
}
/** The day, in China, of the nth solar term of a Gregorian year. */
function solarTermDay(year, term) {
	return covers(year) ? fromSolar(SolarTerm.fromIndex(year, term).getSolarDay()) : void 0;
}
export { lunarDay, solarTermDay };

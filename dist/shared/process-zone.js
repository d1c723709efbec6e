import { formatOffset, offsetAt, offsetMilliseconds, twoDigits, validZone } from "./zone.js";
// src/time/stamp.ts
const WEEKDAYS = [
	"Sunday",
	"Monday",
	"Tuesday",
	"Wednesday",
	"Thursday",
	"Friday",
	"Saturday"
];
const MONTHS = "January February March April May June July August September October November December".split(" ");
function stampAt(instant, zone) {
	const offset = offsetAt(instant, zone);
	const wall = wallClock(instant, offset);
	const year = String(wall.getUTCFullYear()).padStart(4, "0");
	return {
		weekday: WEEKDAYS[wall.getUTCDay()].slice(0, 3),
		date: `${year}-${twoDigits(wall.getUTCMonth() + 1)}-${twoDigits(wall.getUTCDate())}`,
		time: `${twoDigits(wall.getUTCHours())}:${minutesAndSeconds(wall)}`,
		offset
	};
}
/** `Thursday, January 1, 1970 at 12:00:00.000 AM GMT+00:00`. Intl's wording of this varies between Node releases. */
function longStampAt(instant, offset) {
	const wall = wallClock(instant, offset);
	const hour = wall.getUTCHours();
	return `${`${WEEKDAYS[wall.getUTCDay()]}, ${MONTHS[wall.getUTCMonth()]} ${wall.getUTCDate()}, ${wall.getUTCFullYear()}`} at ${`${hour % 12 || 12}:${minutesAndSeconds(wall)}.${String(wall.getUTCMilliseconds()).padStart(3, "0")}`} ${hour < 12 ? "AM" : "PM"} GMT${offset}`;
}
/** A date whose UTC fields are the wall clock's. */
function wallClock(instant, offset) {
	const wall = new Date(instant + offsetMilliseconds(offset));
	if (Number.isNaN(wall.getTime())) throw new RangeError(`${instant} is not an instant`);
	return wall;
}
function minutesAndSeconds(wall) {
	return `${twoDigits(wall.getUTCMinutes())}:${twoDigits(wall.getUTCSeconds())}`;
}
// src/time/process-zone.ts
let detected;
/** The process's zone at `instant`: its name where that can be trusted, else its offset. */
function processZone(instant) {
	const { name } = detect();
	const offset = processOffset(instant);
	return name && offsetAt(instant, name).startsWith(offset) ? name : offset;
}
function processOffset(instant) {
	const { fromPath } = detect();
	return fromPath ? offsetAt(instant, fromPath) : formatOffset(-new Date(instant).getTimezoneOffset());
}
function detect() {
	const variable = process.env.TZ;
	if (!detected || detected.variable !== variable) {
		const fromPath = summerTimeZoneIn(variable);
		detected = {
			variable,
			fromPath,
			name: fromPath ?? validZone(new Intl.DateTimeFormat().resolvedOptions().timeZone)
		};
	}
	return detected;
}
/** Given a zoneinfo path, `Date` keeps standard time all year. Where the clocks change, the path knows better. */
function summerTimeZoneIn(path) {
	const zone = validZone(path?.split("/zoneinfo/")[1]);
	const year = (/* @__PURE__ */ new Date()).getUTCFullYear();
	return zone && offsetAt(Date.UTC(year, 0), zone) !== offsetAt(Date.UTC(year, 6), zone) ? zone : void 0;
}
export { longStampAt, processOffset, processZone, stampAt };

// src/time/offset.ts
const DAY_MS = 864e5;
const MOST_CACHED_DAYS = 1e4;
const knownZones = /* @__PURE__ */ new Map();
let cachedDays = 0;
/** The UTC date of `moment`, as a count of days from 1970-01-01. */
function dayAt(moment) {
	return Math.floor(moment / DAY_MS);
}
function isOffset(zone) {
	return zone[0] === "+" || zone[0] === "-";
}
/** The offset in force in `zone` at `instant`, as `+08:00`. */
function offsetAt(instant, zone) {
	return steadyOffset(instant, zone) ?? askIntl(instant, zone);
}
/** The offset that holds for at least a day on either side of `instant`, or null near a clock change. */
function steadyOffset(instant, zone) {
	if (isOffset(zone)) return zone;
	const day = dayAt(instant);
	const cached = knownZones.get(zone)?.days.get(day);
	if (cached !== void 0) return cached;
	if (++cachedDays % MOST_CACHED_DAYS === 0) for (const { days } of knownZones.values()) days.clear();
	const before = askIntl((day - 1) * DAY_MS, zone);
	const offset = before === askIntl((day + 2) * 864e5, zone) ? before : null;
	knownZones.get(zone)?.days.set(day, offset);
	return offset;
}
function askIntl(instant, zone) {
	let known = knownZones.get(zone);
	if (!known) {
		const format = new Intl.DateTimeFormat("en-US", {
			timeZone: zone,
			timeZoneName: "longOffset",
			weekday: "narrow"
		});
		knownZones.set(zone, known = {
			format,
			days: /* @__PURE__ */ new Map()
		});
	}
	const text = known.format.format(instant);
	return text.slice(text.indexOf("GMT") + 3) || "+00:00";
}
/** `+05:30` to milliseconds east of UTC. Old local mean times have seconds too. */
function offsetMilliseconds(offset) {
	return (Number(offset.slice(1, 3)) * 3600 + Number(offset.slice(4, 6)) * 60 + Number(offset.slice(7))) * (offset[0] === "-" ? -1e3 : 1e3);
}
/** Minutes east of UTC to `+05:30`. */
function formatOffset(minutes) {
	const size = Math.abs(minutes);
	return `${minutes < 0 ? "-" : "+"}${twoDigits(Math.floor(size / 60))}:${twoDigits(Math.floor(size % 60))}`;
}
function twoDigits(value) {
	return value < 10 ? `0${value}` : `${value}`;
}
// src/time/zone.ts
const OFFSET = /^(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?$/;
const LARGEST_OFFSET_MINUTES = 840;
const ABBREVIATION = /^(?!gmt|uct|cet|eet|wet|met|jst|hst)[a-z]{1,3}t$/;
/** Spellings that people use and Intl does not know. */
const ALIASES = /* @__PURE__ */ new Map([["z", "UTC"], ["asia/beijing", "Asia/Shanghai"]]);
/** Intl still answers with these cities' former names. */
const RENAMED = /* @__PURE__ */ new Map([
	["America/Godthab", "America/Nuuk"],
	["Asia/Calcutta", "Asia/Kolkata"],
	["Asia/Katmandu", "Asia/Kathmandu"],
	["Asia/Rangoon", "Asia/Yangon"],
	["Asia/Saigon", "Asia/Ho_Chi_Minh"],
	["Europe/Kiev", "Europe/Kyiv"]
]);
const canonicalNames = /* @__PURE__ */ new Map();
/** Reads a zone as a person or a model would type it. Offsets are east positive, whatever their prefix. */
function readZone(typed) {
	if (typed === void 0 || typed === null) return { kind: "unset" };
	if (typeof typed !== "string") return {
		kind: "refused",
		reason: "is not the name of a time zone"
	};
	const known = canonicalNames.get(typed.toLowerCase());
	if (known) return {
		kind: "zone",
		zone: known
	};
	const text = typed.normalize("NFKC").trim().toLowerCase();
	if (text === "") return { kind: "unset" };
	if (ABBREVIATION.test(text)) return {
		kind: "refused",
		reason: "is an ambiguous abbreviation"
	};
	const zone = readOffset(text) ?? readName(text);
	return zone ? {
		kind: "zone",
		zone
	} : {
		kind: "refused",
		reason: "is not a known time zone"
	};
}
/** The zone that `typed` names, for callers that have nobody to tell why it names none. */
function validZone(typed) {
	const reading = readZone(typed);
	return reading.kind === "zone" ? reading.zone : void 0;
}
function readOffset(text) {
	const [, sign, hours, minutes = 0] = OFFSET.exec(text.replaceAll(" ", "").replace("−", "-")) ?? [];
	const size = Number(hours) * 60 + Number(minutes);
	return size <= LARGEST_OFFSET_MINUTES ? formatOffset(sign === "-" ? -size : size) : void 0;
}
function readName(text) {
	if (!/^[a-z]/.test(text)) return void 0;
	const name = text.replace(/\s*\/\s*/g, "/").replace(/\s+/g, "_");
	try {
		const { timeZone } = new Intl.DateTimeFormat("en-US", { timeZone: ALIASES.get(name) ?? name }).resolvedOptions();
		canonicalNames.set(name, RENAMED.get(timeZone) ?? timeZone);
		return canonicalNames.get(name);
	} catch {
		return;
	}
}
export { DAY_MS, dayAt, formatOffset, isOffset, offsetAt, offsetMilliseconds, readZone, steadyOffset, twoDigits, validZone };

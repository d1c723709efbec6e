import { processZone, stampAt } from "./shared/process-zone.js";
import { formatGap } from "./shared/gap.js";
import { isOffset, readZone, validZone } from "./shared/zone.js";
import { WHEN_TOOL, answerWhen, asContent } from "./shared/definition.js";
// src/notice/stale.ts
/** Whether a notice that the model can still see needs a successor within its own turn. */
function isStale(notice, now, zone, refreshIntervalMs) {
	if (refreshIntervalMs !== void 0 && Math.abs(now - notice.time) >= refreshIntervalMs) return true;
	return stampAt(now, zone).date !== notice.date;
}
// src/notice/text.ts
function writeNotice({ now, zone, lastTurnEnded, messageSent }, format) {
	const current = stampAt(now, zone);
	const idle = lastTurnEnded !== void 0 && formatGap(now - lastTurnEnded);
	const waited = messageSent !== void 0 && now - messageSent >= 6e4;
	const summary = `Current time: ${toTheMinute(current)}${idle ? ` (idle ${idle})` : ""}`;
	if (format === "compact") {
		let text = `Now: ${toTheMinute(current)}`;
		if (!isOffset(zone)) text += ` ${zone}`;
		if (idle) text += `, idle ${idle}`;
		if (waited) text += `, sent ${formatGap(now - messageSent)} ago`;
		return {
			text,
			summary
		};
	}
	let text = `Current time: ${toTheSecond(current)}`;
	if (!isOffset(zone)) text += ` (${zone})`;
	if (idle) text += ` | Last turn ended: ${toTheSecond(stampAt(lastTurnEnded, zone))} (idle for ${idle})`;
	if (waited) text += ` | Message sent: ${toTheSecond(stampAt(messageSent, zone))}`;
	return {
		text,
		summary
	};
}
const CURRENT_TIME = /(\d{4}-\d\d-\d\d) [\d:]+ ([+-][\d:]+)(?: \(?([A-Z][\w/+-]*))?/;
/** The date and zone that a notice of either format told the model. */
function readNotice(text) {
	const match = CURRENT_TIME.exec(text);
	return match ? {
		date: match[1],
		zone: match[3] ?? match[2]
	} : void 0;
}
function toTheSecond({ weekday, date, time, offset }) {
	return `${weekday} ${date} ${time} ${offset}`;
}
function toTheMinute({ weekday, date, time, offset }) {
	return `${weekday} ${date} ${time.slice(0, 5)} ${offset}`;
}
// src/dsh/releases.ts
const PLUGIN_NAME = "dsh-message-datetime";
const FORMAT_4_KIND = `plugin:${PLUGIN_NAME}`;
/**
* No shape suits every log format. Format 4 refuses the older one, and the newer one, or any extra key, makes an older
* log impossible to migrate, which loses the whole conversation at the next upgrade.
*/
function ownSource(session) {
	return session.header.version >= 4 ? { kind: FORMAT_4_KIND } : {
		kind: "plugin",
		plugin: PLUGIN_NAME
	};
}
/** Migration rewrites the older shape into the newer, so both are ours. */
function isOwnSource(source) {
	return source?.kind === FORMAT_4_KIND || source?.kind === "plugin" && source.plugin === "dsh-message-datetime";
}
/**
* 0.1.2 and later can read part of the log. Before that the public `events` copies all of it at every step, so this
* reads the private array behind it, which cannot change in releases that are already out.
*/
function eventsFrom(session, seq) {
	return session.snapshotEvents?.(seq) ?? (session.log ?? session.events).slice(seq);
}
/** How many events a fork took from its parent. 0.1.0 keeps the count in the header. */
function inheritedEventCount(session) {
	return session.inheritedEventCount ?? session.header.seedLength ?? 0;
}
/** 0.1.0 has a projection registry too, but it cannot be read from, and a projection made for later ones breaks it. */
function canProject(registry) {
	return registry.stateOf !== void 0;
}
// src/dsh/history.ts
const EMPTY_HISTORY = {
	turnStart: 0,
	lastTurn: null,
	replied: false,
	turnZones: [],
	latestBrowserZone: null,
	notice: null,
	queued: []
};
/** Never throws, because it may run inside the host's appends, and returns `history` itself when nothing changed. */
function fold(history, event) {
	const { type, seq, time, data } = event;
	switch (type) {
		case "turn/start": return {
			...history,
			turnStart: seq,
			replied: false,
			turnZones: []
		};
		case "step/end":
		case "turn/end": return Number.isFinite(time) ? {
			...history,
			lastTurn: {
				start: history.turnStart,
				endedAt: time
			}
		} : history;
		case "assistant/message": {
			const replied = !listed(data?.message?.content).some((block) => block?.type === "tool-call");
			return replied === history.replied ? history : {
				...history,
				replied
			};
		}
		case "agent/inbox/spliced": {
			const sent = listed(data?.inserted).filter(isFromPerson);
			if (sent.length === 0) return history;
			const queued = [...history.queued, ...sent.map(({ id }) => ({
				id,
				sentAt: time
			}))];
			return {
				...history,
				queued: queued.slice(-100)
			};
		}
		case "user/message": {
			if (isFromPerson(data)) return admit(history, data);
			if (!isOwnSource(data?.source)) return history;
			const text = listed(data?.content)[0]?.text;
			const told = typeof text === "string" && readNotice(text);
			return told ? {
				...history,
				notice: {
					seq,
					time,
					...told
				}
			} : history;
		}
		default: return history;
	}
}
/** The history once a person's message has entered the turn. */
function admit(history, message) {
	const queued = history.queued.filter(({ id }) => id !== message.id);
	const zone = validZone(message.source.clientTimeZone);
	if (!zone) return {
		...history,
		queued
	};
	const turnZones = history.turnZones.includes(zone) ? history.turnZones : [...history.turnZones.slice(-1), zone];
	return {
		...history,
		queued,
		turnZones,
		latestBrowserZone: zone
	};
}
function isFromPerson(message) {
	return message?.source?.kind === "user" && typeof message.id === "string";
}
function listed(value) {
	return Array.isArray(value) ? value : [];
}
// src/dsh/warn.ts
/** DSH's logger reaches no terminal, and its desktop app has none, so a warning goes both ways. */
function warn(host, problem) {
	const line = `${PLUGIN_NAME}: ${problem}`;
	console.warn("%s", line);
	host.logger.warn("%s", line);
}
// src/dsh/clock.ts
/** Appends a notice to each step that is due one. */
function mountClock(host, settings, historyOf, zones) {
	function factsDue(step, entering) {
		const { session } = step.agent;
		const history = historyOf(session);
		if (!willCallModel(step, entering, history) || entering.some(({ source }) => isOwnSource(source))) return void 0;
		const now = Date.now();
		const fromPeople = entering.filter(isFromPerson);
		const zone = zones.choose(session, fromPeople.reduce(admit, history));
		if (step.step > 1) {
			const notice = visibleNotice(session, history);
			return !notice || isStale(notice, now, zone, settings.refreshIntervalMs) ? {
				now,
				zone
			} : void 0;
		}
		const messageSent = history.queued.findLast(({ id }) => id === fromPeople.at(-1)?.id)?.sentAt;
		return {
			now,
			zone,
			lastTurnEnded: ownLastTurnEnd(session, history),
			messageSent
		};
	}
	const warnedInTurn = /* @__PURE__ */ new WeakMap();
	host.on("agent/pre-step", async (step, next) => {
		const decision = await next();
		if (decision.kind !== "enter" || step.signal.aborted) return decision;
		try {
			const facts = factsDue(step, decision.messages);
			if (!facts) return decision;
			const message = noticeMessage(step.agent.session, writeNotice(facts, settings.format));
			return {
				...decision,
				messages: [...decision.messages, message]
			};
		} catch (error) {
			if (warnedInTurn.get(step.agent) !== step.turn) warn(host, `this turn goes on without the time: ${error}`);
			warnedInTurn.set(step.agent, step.turn);
			return decision;
		}
	}, { prepend: true });
}
/** A step with no messages ends the turn, unless it follows tool calls. A notice there would force a model call. */
function willCallModel({ step, messages: claimed }, entering, history) {
	return entering.length > 0 || step > 1 && !history.replied && claimed.length === 0;
}
/** This turn's notice, unless compaction took it. It lies near the end, so the search starts there. */
function visibleNotice({ surface }, { notice, turnStart }) {
	return notice && notice.seq >= turnStart && surface.nodes.lastIndexOf(notice.seq) >= 0 ? notice : null;
}
/** A forked subagent inherits its parent's turns, but it has not been idle. */
function ownLastTurnEnd(session, { lastTurn }) {
	return lastTurn && session.header.origin === "subagent" && lastTurn.start < inheritedEventCount(session) ? void 0 : lastTurn?.endedAt;
}
function noticeMessage(session, { text, summary }) {
	const source = {
		...ownSource(session),
		form: "notice",
		summary
	};
	return {
		id: crypto.randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text
		}],
		source
	};
}
// src/dsh/settings.ts
const KEYS = [
	{
		name: "timeZone",
		example: "Asia/Shanghai",
		read(word) {
			const reading = readZone(/^\d\d?(00|30|45)?$/.test(word) ? `+${word}` : word);
			return reading.kind === "refused" ? reading.reason : reading.kind === "zone" ? { timeZone: reading.zone } : {};
		}
	},
	{
		name: "format",
		example: "compact",
		read: (word) => word === "full" || word === "compact" ? { format: word } : "is neither full nor compact"
	},
	{
		name: "refreshIntervalMs",
		example: "600000",
		read: (word) => /^\d+([,_]\d{3})*$/.test(word) ? { refreshIntervalMs: Number(word.replace(/[,_]/g, "")) } : "is not a whole number of milliseconds, 0 or more"
	},
	{
		name: "when",
		example: "false",
		read(word) {
			if ([
				"true",
				"yes",
				"on",
				"1"
			].includes(word)) return { when: true };
			return [
				"false",
				"no",
				"off",
				"0"
			].includes(word) ? { when: false } : "is neither true nor false";
		}
	}
];
/** Never throws, because a plugin that throws at load stops all of DSH. A bad key keeps its default. */
function readSettings(config) {
	const settings = {
		format: "full",
		when: true
	};
	const problems = [];
	const ignore = (what, why, valid) => {
		const examples = valid.map(({ name, example }) => `${name}: ${example}`).join(", ");
		problems.push(`ignoring ${what}, which ${why}. For example, ${examples}`);
	};
	const given = config ?? {};
	if (typeof given !== "object" || Array.isArray(given)) {
		ignore(`config: ${show(given)}`, "is not a mapping of settings", KEYS);
		return {
			settings,
			problems
		};
	}
	for (const [typedName, value] of Object.entries(given)) {
		const key = KEYS.find(({ name }) => name.toLowerCase() === tidy(typedName).replace(/[-_ ]/g, ""));
		const word = tidy(typeof value === "string" ? value : show(value));
		if (key && (value === null || value === void 0 || word === "")) continue;
		const reading = key ? key.read(word) : "is not a setting";
		if (typeof reading === "string") ignore(`${typedName}: ${show(value)}`, reading, key ? [key] : KEYS);
		else Object.assign(settings, reading);
	}
	return {
		settings,
		problems
	};
}
function tidy(text) {
	return text.normalize("NFKC").trim().toLowerCase();
}
/** On one line, whatever it is: YAML can even describe a cycle. */
function show(value) {
	return process.getBuiltinModule("node:util").inspect(value, {
		breakLength: 1e400,
		compact: true,
		maxStringLength: 80
	});
}
// src/dsh/track-history.ts
const PROJECTION_KEY = "messageDatetime";
/** Keeps each conversation's `History` current at constant cost: through the host where it can, else by itself. */
function trackHistory(host) {
	let projections;
	host.inject(["sessionProjections"], ({ sessionProjections: registry }) => {
		if (!canProject(registry)) return;
		registry.register({
			key: PROJECTION_KEY,
			stateVersion: 1,
			stateSchema: { parse: parseCached },
			init: () => EMPTY_HISTORY,
			apply: fold
		});
		projections = registry;
	});
	const folded = /* @__PURE__ */ new WeakMap();
	function catchUp(session) {
		const known = folded.get(session) ?? {
			history: EMPTY_HISTORY,
			length: 0
		};
		const added = eventsFrom(session, known.length);
		const history = added.reduce(fold, known.history);
		folded.set(session, {
			history,
			length: known.length + added.length
		});
		return history;
	}
	return (session) => projections?.stateOf(session, PROJECTION_KEY) ?? catchUp(session);
}
/** Throwing makes the host drop its cached copy and fold the log again. */
function parseCached(cached) {
	const history = cached;
	if (Object.keys(EMPTY_HISTORY).every((key) => key in history) && Array.isArray(history.turnZones) && history.queued.every(({ id }) => id !== void 0)) return history;
	throw new TypeError("not a cached history");
}
// src/dsh/self-check.ts
const WEDNESDAY_MORNING = {
	now: "2027-01-06T10:20:00+08:00",
	tz: "Asia/Shanghai"
};
const KNOWN_ANSWERS = {
	"明天 9 点": "2027-01-07T09:00:00+08:00",
	"2 小时后": "2027-01-06T12:20:00+08:00",
	"下周一 9 点": "2027-01-11T09:00:00+08:00",
	随便什么: "refused"
};
const DELAY_MS = 500;
/** Tries the tool on known phrases once DSH is up. Calls `failed` if it cannot load or answers wrongly. */
function checkAfterStartUp(host, failed) {
	host.effect(() => {
		const timer = setTimeout(() => check(host).catch(failed), DELAY_MS).unref();
		return () => clearTimeout(timer);
	});
}
async function check(host) {
	await host.get("loader")?.await();
	for (const [phrase, known] of Object.entries(KNOWN_ANSWERS)) {
		const result = await answerWhen({
			phrase,
			...WEDNESDAY_MORNING
		});
		const answer = result.ok ? result.local : "refused";
		host.logger.info(`[when] ${phrase} -> ${answer}`);
		if (answer !== known) throw new Error(`${phrase} should give ${known}, not ${answer}`);
	}
}
// src/dsh/when-tool.ts
function mountWhenTool(host, zones) {
	const reportOff = (error) => warn(host, `the when tool is off: ${error}`);
	host.inject(["tools"], (scope) => {
		try {
			const withdraw = scope.tools.register({
				...WHEN_TOOL,
				output: {
					schema: { type: "object" },
					render: (_, result) => asContent(result)
				},
				execute: async (args, { agent }) => answerWhen(args, agent && zones.inUse(agent.session))
			});
			checkAfterStartUp(scope, (error) => {
				withdraw();
				reportOff(error);
			});
		} catch (error) {
			reportOff(error);
		}
	});
}
// src/dsh/zones.ts
function createZones(host, historyOf, setting) {
	function choose(session, history) {
		if (history.turnZones.length === 1) return history.turnZones[0];
		return fromParent(session, history) ?? setting ?? history.latestBrowserZone ?? processZone(Date.now());
	}
	function inUse(session) {
		const history = historyOf(session);
		return history.notice?.zone ?? choose(session, history);
	}
	function fromParent({ header }, history) {
		if (header.origin !== "subagent" || header.parentSession === void 0) return void 0;
		const parent = host.agents.get(header.parentSession);
		return parent ? inUse(parent.session) : history.notice?.zone;
	}
	return {
		choose,
		inUse
	};
}
// src/index.ts
const name = PLUGIN_NAME;
const inject = ["agents"];
function apply(context, config) {
	const host = context;
	const { settings, problems } = readSettings(config);
	for (const problem of problems) warn(host, problem);
	const historyOf = trackHistory(host);
	const zones = createZones(host, historyOf, settings.timeZone);
	mountClock(host, settings, historyOf, zones);
	if (settings.when) mountWhenTool(host, zones);
}
export { apply, inject, name };

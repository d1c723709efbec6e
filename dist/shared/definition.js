import { readZone } from "./zone.js";
// src/tool/definition.ts
/** The `when` tool as both hosts offer it. It rides in every request, so every token counts. */
const WHEN_TOOL = {
	name: "when",
	description: "Resolve one Chinese or English time phrase to an exact instant. Call it before scheduling or stating a relative, lunar or other-zone date or time; do not work it out yourself.",
	parameters: {
		type: "object",
		properties: {
			phrase: {
				type: "string",
				description: "Only the time words, e.g. 下周五下午三点, in 2 hours"
			},
			tz: {
				type: "string",
				description: "IANA zone; omit for the user's"
			},
			now: {
				type: "string",
				description: "ISO 8601; omit for the current time"
			}
		},
		required: ["phrase"]
	}
};
/** Answers a model's call, whose arguments nobody has checked. The grammar is loaded here, off the start-up path. */
async function answerWhen(args, userZone) {
	const { phrase, tz, now } = args ?? {};
	const { resolveWhen } = await import("../when/index.js");
	return resolveWhen(phrase, {
		now,
		tz: readZone(tz).kind === "unset" ? userZone : tz
	});
}
/** A result as the model reads it. */
function asContent(result) {
	return [{
		type: "text",
		text: JSON.stringify(result)
	}];
}
export { WHEN_TOOL, answerWhen, asContent };

import { formatGap } from "../shared/gap.js";
import { longStampAt, processOffset } from "../shared/process-zone.js";
// src/pi/block.ts
/** The text that goes in front of a user message. `replyEnded` is NaN when no reply came before it. */
function timeBlock(sentAt, replyEnded) {
	const gap = sentAt - replyEnded;
	return `<user_message_time unix_ms="${sentAt}"${gap >= 6e4 ? ` idle="${formatGap(gap)}"` : ""}>Local datetime: ${longStampAt(sentAt, processOffset(sentAt))}</user_message_time>`;
}
// src/pi/branch.ts
const YEAR_10000 = Date.UTC(1e4, 0);
/** When a user message was sent. Other messages, and those with an unusable timestamp, have no such time. */
function sentAt({ role, timestamp }) {
	return role === "user" && typeof timestamp === "number" && timestamp >= 0 && timestamp < YEAR_10000 ? timestamp : void 0;
}
/** Reads only the entries added since `known`, unless the user has moved to another branch. */
function followBranch(session, known) {
	const added = [];
	let entry = session.getLeafEntry();
	while (entry && entry !== known?.leaf) {
		added.push(entry);
		entry = entry.parentId ? session.getEntry(entry.parentId) : void 0;
	}
	const branch = entry && known ? known : {
		leaf: void 0,
		replyEnded: NaN,
		blocks: /* @__PURE__ */ new Map()
	};
	for (const next of added.toReversed()) extend(branch, next);
	return branch;
}
function extend(branch, entry) {
	const time = entry.message && sentAt(entry.message);
	if (time !== void 0) branch.blocks.set(time, [...branch.blocks.get(time) ?? [], timeBlock(time, branch.replyEnded)]);
	if (entry.message?.role === "assistant") branch.replyEnded = Date.parse(entry.timestamp);
	branch.leaf = entry;
}
// src/pi/timestamps.ts
/** The Pi extension that puts a time block in front of every user message, in each request and nowhere else. */
function timestamps(pi) {
	let branch;
	pi.on("context", ({ messages }, { sessionManager }) => {
		branch = followBranch(sessionManager, branch);
		stamp(messages, branch);
	});
}
function stamp(messages, { blocks }) {
	const paired = /* @__PURE__ */ new Map();
	for (const message of messages.toReversed()) {
		const time = sentAt(message);
		if (time === void 0) continue;
		const stored = blocks.get(time) ?? [];
		const fromEnd = (paired.get(time) ?? 0) + 1;
		if (stored.length > 1) paired.set(time, fromEnd);
		const block = {
			type: "text",
			text: stored.at(-fromEnd) ?? timeBlock(time, NaN)
		};
		const { content } = message;
		message.content = typeof content === "string" ? [block, {
			type: "text",
			text: content
		}] : [block, ...content ?? []];
	}
}
export { timestamps as default };

import { WHEN_TOOL, answerWhen, asContent } from "../shared/definition.js";
// src/pi/when.ts
/** The Pi extension that offers the `when` tool. */
function when(pi) {
	pi.registerTool({
		...WHEN_TOOL,
		label: "When",
		async execute(_callId, args) {
			const result = await answerWhen(args);
			return {
				content: asContent(result),
				details: result
			};
		}
	});
}
export { when as default };

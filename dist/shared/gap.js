// src/time/gap.ts
const MINUTE_MS = 6e4;
/** A gap rounded down to its two largest units: `<1m`, `25m`, `1h 10m`, `2d 5h`, `83d`. */
function formatGap(milliseconds) {
	const minutes = Math.floor(milliseconds / MINUTE_MS);
	const hours = Math.floor(minutes / 60);
	const days = Math.floor(hours / 24);
	if (days > 0) return hours % 24 ? `${days}d ${hours % 24}h` : `${days}d`;
	if (hours > 0) return minutes % 60 ? `${hours}h ${minutes % 60}m` : `${hours}h`;
	return minutes > 0 ? `${minutes}m` : "<1m";
}
export { formatGap };

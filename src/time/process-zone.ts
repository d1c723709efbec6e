import { formatOffset, offsetAt, type Zone } from './offset.ts';
import { validZone } from './zone.ts';

interface Detected {
  variable: string | undefined;
  name: Zone | undefined;
  fromPath: Zone | undefined;
}

let detected: Detected | undefined;

/** The process's zone at `instant`: its name where that can be trusted, else its offset. */
export function processZone(instant: number): Zone {
  const { name } = detect();
  const offset = processOffset(instant);
  // Given TZ=CST-8, Intl has no name. Given TZ=GMT+8, it has the sign backwards.
  return name && offsetAt(instant, name).startsWith(offset) ? name : offset;
}

export function processOffset(instant: number): string {
  const { fromPath } = detect();
  return fromPath ? offsetAt(instant, fromPath) : formatOffset(-new Date(instant).getTimezoneOffset());
}

function detect(): Detected {
  const variable = process.env.TZ;
  if (!detected || detected.variable !== variable) {
    const fromPath = summerTimeZoneIn(variable);
    detected = {
      variable,
      fromPath,
      name: fromPath ?? validZone(new Intl.DateTimeFormat().resolvedOptions().timeZone),
    };
  }
  return detected;
}

/** Given a zoneinfo path, `Date` keeps standard time all year. Where the clocks change, the path knows better. */
function summerTimeZoneIn(path: string | undefined): Zone | undefined {
  const zone = validZone(path?.split('/zoneinfo/')[1]);
  const year = new Date().getUTCFullYear();
  return zone && offsetAt(Date.UTC(year, 0), zone) !== offsetAt(Date.UTC(year, 6), zone) ? zone : undefined;
}

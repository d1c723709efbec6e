export interface WhenOptions {
  /** ISO 8601, a Date or epoch milliseconds. Without an offset it is a wall clock in `tz`. Default: `Date.now()`. */
  now?: string | Date | number | null | undefined;
  /** An IANA name or an offset. Default: the process's zone. */
  tz?: string | null | undefined;
}
export type WhenPattern = 'day-offset' | 'duration' | 'weekday' | 'clock-time' | 'iso' | 'date' | 'festival' | 'lunar';
export interface WhenAnswer {
  ok: true;
  /** In UTC: `2027-01-07T01:00:00Z` */
  iso: string;
  /** In `timeZone`: `2027-01-07T09:00:00+08:00` */
  local: string;
  /** Of `local`: `Thu` */
  weekday: string;
  timeZone: string;
  /** Negative for the past. */
  relativeSeconds: number;
  /** `day` when no time was given. The instant is then the start of that day. */
  precision: 'day' | 'time';
  matchedPattern: WhenPattern;
  /** One sentence for each thing filled in. */
  assumed?: string[];
}
export interface WhenRefusal {
  ok: false;
  /** The cause, then for an unrecognised phrase the supported forms. */
  errors: string[];
  /** The readings of an ambiguous phrase, earliest first, written like `local`. */
  candidates?: string[];
}
export type WhenResult = WhenAnswer | WhenRefusal;
/** Turns one Chinese or English time phrase into one instant. Any doubt or bad argument gives a refusal. */
export declare function resolveWhen(phrase: string, options?: WhenOptions): Promise<WhenResult>;
import { examples, refusals } from './support.ts';

// Durations
examples({
  '2027-01-06 10:20': 'now|right now|at this time',
  '2027-01-06 11:50':
    'in 90 mins|in 1.5 hours|in 1h30m|in one and a half hours|+90m|ninety minutes from now|today in 1.5h',
  '2027-01-06 11:05': 'in three quarters of an hour|in 3/4 hour|in .75 hours|after forty-five minutes|45 minutes later',
  '2027-01-08 13:20': "in 2 days and 3 hours|in 2 days, 3 hours|in 51 hours' time",
  '2026-12-23 10:20': 'two weeks ago|a fortnight ago|14 days back',
  '2027-01-07 15:00': '2 hours before 5pm tomorrow|in a day at 3pm|3pm the day after today',
});

// Days, weeks and dates
examples({
  '2027-01-07 09:00':
    'tomorrow at 9|9 A.M. Tomorrow.|  tmrw   9am |ｔｏｍｏｒｒｏｗ ９ａｍ|Thu. @ 9|nine tomorrow morning|thursday 9h',
  '2027-01-07 10:20': 'this time tomorrow|tomorrow at this time',
  '2027-01-08': 'friday|this friday|this coming Friday|the day after tomorrow|on the 8th|Friday the 8th|Jan. 8 (Fri)',
  '2027-01-15': 'Friday of next week|next week on Friday|a week from Friday|a week on Friday|2 Fridays from now',
  '2027-01-01': 'last Friday|this past Friday|Friday last week|Friday, January 1|the first of this month',
  '2027-03-21': "March 21|21st of March|march twenty-first|21-Mar-27|2027-mar-21|21/3|3/21/2027|21.03.2027|Mar 21 '27",
  '1984-06-02': 'June 2, 1984|2 June 84|the second of June nineteen eighty-four',
  '2027-02-28': 'end of February|the last day of next month|last Sunday in Feb|28 of next month',
  '2027-12-31': "end of the year|year-end|last day of 2027|New Year's Eve",
  '2026-12-25': 'last Christmas|Christmas last year|xmas day 2026',
  '2027-03-28': 'Easter|two days after Good Friday',
  '2038-04-25': 'Easter 2038',
  '1981-04-19': 'Easter 1981',
  '2027-11-26': 'Black Friday|the day after Thanksgiving',
});

// Clock times
examples({
  '2027-01-06 16:45': 'quarter to 5pm|4:45 p.m.|4.45pm|445pm|at 1645|four forty-five this afternoon|15 minutes to 5pm',
  '2027-01-06 19:30': "half past seven in the evening|7:30 tonight|30 past 7pm|half past 7 o'clock pm",
  '2027-01-06 12:00': 'noon|12pm|midday today|at 12',
  '2027-01-07': 'midnight|midnight tonight|tonight at 12am|12am tomorrow|24:00',
  '2027-01-09 01:00': 'Friday night at 1|Friday night 1am|Saturday at one in the morning',
});

// Machine formats and zones
examples({
  '2027-03-01 23:00': [
    '2027-03-01T23:00',
    '2027-03-01T15:00:00.000Z',
    '20270301T150000Z',
    '2027-03-01 10:00:00 -0500',
    '2027-03-01T10:00-05:00[America/New_York]',
    'Mon, 01 Mar 2027 10:00:00 -0500 (EST)',
    'Mon, 1 Mar 2027 15:00 GMT',
    'March 1 10am EST',
    'March 1 10am in New York',
    'March 1 8:30pm UTC+5:30',
    'March 2 12am asia/tokyo',
  ].join('|'),
});

// Two ordinary readings
examples({
  '2027-01-08 or 2027-01-15': 'next Friday',
  '2026-12-28 or 2027-01-04': 'last Monday',
  '2027-01-04 or 2027-01-11': 'this Monday',
  '2027-01-08 or 2027-01-09': 'Friday at midnight',
  '2027-03-04 or 2027-04-03': '03/04/2027|3-4-27|4/3',
  '2001-03-27 or 2027-03-01': '27/03/01',
  '2027-03-05 or 2028-03-05': 'next March 5',
  '2027-07-09 06:00 or 2027-07-09 07:00': 'July 8 3pm PST',
  '2027-01-08 15:00 or 2027-01-09 05:00': 'Jan 8 3pm CST',
  '2027-03-01 07:00 or 2027-03-01 08:00': '2027-03-01T08:00+09:00[Asia/Shanghai]',
});

refusals({
  recurrence: 'every Friday|daily at 9|on Mondays',
  'Working days': 'in 3 business days|next working day',
  range: '5 to 6pm|ten to eleven|9:30-11:00|2027-03-01 08:00-10:00|by Friday|before 5pm|within 2 hours|from May 1',
  vague: 'tomorrow morning|tonight|around 5pm|in a few minutes|in a couple of days|5ish',
  period: 'next week|March 2027|next month|this weekend',
  'bare duration': '2 hours|an hour|9h|for 3 days|tomorrow for 2h',
  'no such date': 'Feb 29 2027|April 31|13/13/2027',
  contradicts: '13am|tonight at 12pm',
  'different days': 'Tuesday March 3|tomorrow in 2 hours',
  'need a clock time': '2 hours after tomorrow',
  'not a known time zone': '9am Asia/Nowhere|9am UTC+15',
  'Could not read':
    'tomorrow at|at at 9am|next next Friday|Monday, Tuesday|in 1990s|in 1:30|24/7|9|the 3 days before Christmas|Friday 8 - 9:00',
});

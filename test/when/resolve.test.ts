import { examples } from './support.ts';

const said = (now, tz = 'Asia/Shanghai') => ({ now, tz });

// A bare hour, as the day goes on
examples({ '2027-01-06 09:00': '9点|at 9|周三9点' }, said('2027-01-06T09:00:00'));
examples({ '2027-01-06 21:00 or 2027-01-07 09:00': '9点|at 9' }, said('2027-01-06T09:00:01'));
examples(
  {
    '2027-01-07 09:00': '9点|at 9',
    '2027-01-06 09:00': '今天9点',
    '2027-01-07 or 2027-01-07 12:00': '12点',
  },
  said('2027-01-06T22:00'),
);

// In the small hours
examples(
  {
    '2027-01-07 01:00': '晚上1点|周三晚上1点|Wednesday night at 1',
    '2027-01-07 01:00 or 2027-01-08 01:00': '今晚1点|tonight at 1am',
    '2027-01-07 00:45 or 2027-01-07 12:45': '12:45',
    '2027-01-08': '今晚12点|明天',
  },
  said('2027-01-07T00:30'),
);

// At the end of a year
examples(
  {
    '2027-12-28': '3 days after Christmas|圣诞节后第三天',
    '2028-12-25': 'Christmas',
    '2028-01-01': '元旦|1号|下个月1号|周六',
    '2028-01-03': '下周一',
  },
  said('2027-12-27T10:00'),
);

// 2100 is no leap year
examples({ '2104-02-29': 'Feb 29', '2101-03-05': '01年3月5日' }, said('2096-03-01T10:00'));

// Clocks go forward
examples(
  {
    '2027-03-14 01:30-05:00 or 2027-03-14 03:30-04:00': '2:30am|2027-03-14T02:30|周日凌晨两点半',
    '2027-03-14 03:00-04:00': 'tomorrow 3am|2 hours after 12am',
    '2027-03-14 12:00-04:00': 'in 1 day|in 23 hours',
  },
  said('2027-03-13T12:00', 'America/New_York'),
);

// Clocks go back, and 01:30 comes again
examples(
  {
    '2027-11-07 01:30-04:00 or 2027-11-07 01:30-05:00': '1:30am',
    '2027-11-07 01:15-05:00': 'in 30 minutes',
    '2027-11-07 01:45-04:00': 'now',
  },
  said('2027-11-07T01:45-04:00', 'America/New_York'),
);

// A day with no midnight, and a date that never was
examples({ '2027-09-05 01:00-03:00': 'tomorrow' }, said('2027-09-04T12:00', 'America/Santiago'));
examples({ '2011-12-29-10:00 or 2011-12-31+14:00': 'tomorrow' }, said('2011-12-29T12:00', 'Pacific/Apia'));

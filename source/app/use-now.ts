import { useState } from 'react';
import { useInterval } from '../terminal/screen.ts';

const minuteOf = (time: Date): number => Math.floor(time.getTime() / 60_000);

/** The time, to the minute. It is checked every second, as a timer stands still while a laptop sleeps. */
export function useNow(): Date {
  const [now, setNow] = useState(() => new Date());
  useInterval(1000, () => {
    if (minuteOf(new Date()) !== minuteOf(now)) setNow(new Date());
  });
  return now;
}

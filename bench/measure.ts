export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Microseconds that `work` takes. */
export async function time(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) * 1000;
}

/**
 * Each contender's median over `rounds`, after a quarter as many to warm up. They take turns, in rotating order, so
 * that whatever else the machine does falls on all alike.
 */
export async function race(rounds, contenders) {
  const samples = contenders.map(() => []);
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    for (const place of contenders.keys()) {
      const index = (place + Math.abs(round)) % contenders.length;
      const sample = await contenders[index]();
      if (round >= 0) samples[index].push(sample);
    }
  }
  return samples.map(median);
}

export function duration(microseconds) {
  const [value, unit] = microseconds < 1000 ? [microseconds, 'µs'] : [microseconds / 1000, 'ms'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function count(value) {
  return Math.round(value).toLocaleString('en-US');
}

export function row(what, ours, peer = '', ratio = '') {
  console.log(`| ${what} | ${ours} | ${peer} | ${ratio} |`);
}

export function compare(what, ours, peer, show = duration) {
  row(what, show(ours), show(peer), `${(peer / ours).toFixed(1)}x`);
}

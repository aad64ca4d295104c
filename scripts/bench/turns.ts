import { median, percentile, type Figure } from './figures';
import { clueMoment, guessMoment, pressMoment, sentenceMoment, talkMoment, type Moment } from './moments';
import type { Measure } from './probe';
import { startSkill, type SkillName, type SkillProcess } from './skills';

const COLD_RUNS = 30;
const WARM_UP_TURNS = 200;
const WARM_TURNS = 300;
const MANY_ACCOUNTS = 10_000;

interface Contender {
  skill: SkillName;
  moment: Moment;
}

type Medians = Omit<Measure, 'response'> & { slowOwnMs: number };

/** Takes turns among the contenders, so that a busy machine slows them all alike. */
async function interleaved<Name extends string>(
  contenders: Record<Name, Contender>,
  { runs, discarded = 0 }: { runs: number; discarded?: number },
  measure: (contender: Contender) => Promise<Measure>,
): Promise<Record<Name, Medians>> {
  const entries = Object.entries<Contender>(contenders).map(([name, contender]) => ({
    name,
    contender,
    seen: [] as Measure[],
  }));
  for (let run = -discarded; run < runs; run++) {
    for (const { name, contender, seen } of run % 2 ? entries : entries.toReversed()) {
      const { skill, moment } = contender;
      await moment.put(moment.items);
      const result = await measure(contender);
      if ((skill === 'ours' || skill === 'timed') && !moment.expected.test(result.response))
        throw new Error(`${name}: ${result.response}`);
      if (run >= 0) seen.push(result);
    }
  }
  const medians = (seen: Measure[]): Medians => ({
    totalMs: median(seen.map(({ totalMs }) => totalMs)),
    ownMs: median(seen.map(({ ownMs }) => ownMs)),
    slowOwnMs: percentile(
      seen.map(({ ownMs }) => ownMs),
      0.99,
    ),
    peakMb: median(seen.map(({ peakMb }) => peakMb)),
    calls: Math.max(...seen.map(({ calls }) => calls)),
  });
  return Object.fromEntries(entries.map(({ name, seen }) => [name, medians(seen)])) as Record<Name, Medians>;
}

/** From before the process exists until its answer has arrived. */
async function coldStart({ skill, moment }: Contender): Promise<Measure> {
  const start = performance.now();
  const running = startSkill(skill, moment.endpoint);
  const measure = await running.ask(moment.envelope);
  const totalMs = performance.now() - start;
  await running.end();
  return { ...measure, totalMs };
}

export async function benchColdStarts(): Promise<Figure[]> {
  const [guess, clue, free] = [await guessMoment(), await clueMoment(), await sentenceMoment()];
  const { ours, floor, usual, firstClue, sentence } = await interleaved(
    {
      ours: { skill: 'ours', moment: guess },
      floor: { skill: 'floor', moment: guess },
      usual: { skill: 'usual', moment: guess },
      firstClue: { skill: 'ours', moment: clue },
      sentence: { skill: 'ours', moment: free },
    },
    { runs: COLD_RUNS, discarded: 1 },
    coldStart,
  );
  await Promise.all([guess.close(), clue.close(), free.close()]);
  return [
    { name: 'Cold start, the floor', value: floor.totalMs, unit: 'ms' },
    { name: 'Cold guess, against the floor', value: ours.totalMs / floor.totalMs, unit: 'x', limit: 1.15 },
    {
      name: 'Cold guess, against the usual skill',
      value: ours.totalMs / usual.totalMs,
      unit: 'x',
      limit: 0.9,
    },
    {
      name: 'Cold free sentence, against the floor',
      value: sentence.totalMs / floor.totalMs,
      unit: 'x',
      limit: 1.3,
    },
    { name: 'Cold guess, peak memory', value: ours.peakMb, unit: 'MB', limit: 80 },
    {
      name: 'Cold first clue, against the floor',
      value: firstClue.totalMs / floor.totalMs,
      unit: 'x',
      limit: 2,
    },
  ];
}

async function crowded(accounts: number): Promise<Moment> {
  const moment = await guessMoment();
  const others = Array.from({ length: accounts - 1 }, (_, index) => ({
    ...moment.items[0],
    pk: { S: `account#${index}` },
  }));
  await moment.put(others);
  return moment;
}

export async function benchWarmTurns(): Promise<Figure[]> {
  const moments = [
    await crowded(10),
    await crowded(MANY_ACCOUNTS),
    await pressMoment(),
    await sentenceMoment(),
    await talkMoment(),
  ] as const;
  const processes = new Map<Contender, SkillProcess>();
  const { guess, guessInCrowd, press, floor, sentence, talk } = await interleaved(
    {
      guess: { skill: 'timed', moment: moments[0] },
      guessInCrowd: { skill: 'timed', moment: moments[1] },
      press: { skill: 'timed', moment: moments[2] },
      sentence: { skill: 'timed', moment: moments[3] },
      talk: { skill: 'timed', moment: moments[4] },
      floor: { skill: 'floor', moment: moments[0] },
    },
    { runs: WARM_TURNS, discarded: WARM_UP_TURNS },
    (contender) => {
      const running = processes.get(contender) ?? startSkill(contender.skill, contender.moment.endpoint);
      processes.set(contender, running);
      return running.ask(contender.moment.envelope);
    },
  );
  await Promise.all([...processes.values()].map((running) => running.end()));
  await Promise.all(moments.map((moment) => moment.close()));
  return [
    { name: 'Warm turn with DynamoDB, the floor', value: floor.totalMs, unit: 'ms' },
    { name: 'Warm guess with DynamoDB, against the floor', value: guess.totalMs / floor.totalMs, unit: 'x' },
    { name: 'Warm guess, outside DynamoDB', value: guess.ownMs, unit: 'ms', limit: 2 },
    { name: 'Warm free sentence, outside DynamoDB, p99', value: sentence.slowOwnMs, unit: 'ms', limit: 10 },
    { name: 'Warm table talk, outside DynamoDB, p99', value: talk.slowOwnMs, unit: 'ms', limit: 10 },
    { name: 'Warm button press, outside DynamoDB', value: press.ownMs, unit: 'ms', limit: 2 },
    {
      name: 'Most DynamoDB calls in a guess or press',
      value: Math.max(guess.calls, guessInCrowd.calls, press.calls),
      unit: '',
      limit: 2,
    },
    {
      name: 'Warm guess at 10,000 accounts, against 10',
      value: guessInCrowd.totalMs / guess.totalMs,
      unit: 'x',
    },
  ];
}

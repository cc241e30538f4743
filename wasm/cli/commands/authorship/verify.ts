import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import {
  answerLines,
  CredenceError,
  listAuthorshipMethods,
  type Problem,
  readProblems,
  scoreAnswerFile,
  verify,
  type VerifyOptions,
  verifyProblems,
  type Warning,
} from '../../../node.js';
import { appendValue, formatMethods, methodOptions } from '../../options.js';
import { defineCommand, type Outcome, type Run, toJson } from '../../run.js';
import { summariseBatch, summariseScores, summariseVerdict } from './summaries.js';
import { excludeOption, loadTexts, protect, type TextFlags, textOptions } from './texts.js';

interface VerifyFlags extends TextFlags {
  known?: string[];
  questioned?: string;
  problems?: string;
  calibrate?: string;
  reference?: string[];
  truth?: string;
  answers?: string;
  method?: string;
  list?: boolean;
}

/** Where PAN puts the truth for a pairs file. */
function truthBeside(path: string): string | undefined {
  if (!/\.jsonl$/i.test(path) || /truth/i.test(basename(path))) return undefined;
  const names = [path.replace(/\.jsonl$/i, '-truth.jsonl'), join(dirname(path), 'truth.jsonl')];
  return names.find((name) => existsSync(name));
}

async function loadProblems(
  run: Run,
  { encoding }: VerifyFlags,
  path: string,
  truth = truthBeside(path),
): Promise<Problem[]> {
  const inputs = await Promise.all((truth ? [path, truth] : [path]).map((it) => run.input(it)));
  const problems = await run.read((call) => readProblems(run.engine, inputs, { encoding }, call));
  await protect(
    run,
    problems.flatMap(({ known, questioned }) => [...known, questioned]),
  );
  await run.input(join(path, 'truth.txt'));
  return problems;
}

async function loadOptions(
  run: Run,
  flags: VerifyFlags,
  warnings: Warning[],
): Promise<VerifyOptions> {
  const { method, calibrate, reference } = flags;
  return {
    ...methodOptions(flags),
    ...textOptions(flags),
    method,
    calibrate: calibrate === undefined ? undefined : await loadProblems(run, flags, calibrate),
    reference: reference && (await loadTexts(run, reference, flags, warnings)),
  };
}

async function verifyOne(
  run: Run,
  flags: VerifyFlags,
  paths: string[],
  path: string,
): Promise<Outcome> {
  const warnings: Warning[] = [];
  const known = await loadTexts(run, paths, flags, warnings);
  const [questioned, second] = await loadTexts(run, [path], flags, warnings);
  if (!questioned || second) {
    throw new CredenceError('bad-input', `${path} holds several texts. Name one.`, 'questioned');
  }
  const options = await loadOptions(run, flags, warnings);
  const report = await run.compute((call) =>
    verify(run.engine, { known, questioned }, options, call),
  );
  await run.write(flags.out, () => toJson(report));
  // The summary has the findings already.
  if (flags.json) warnings.push(...report.findings);
  return { report, summary: summariseVerdict(report), warnings };
}

async function verifyMany(run: Run, flags: VerifyFlags, path: string): Promise<Outcome> {
  const warnings: Warning[] = [];
  const problems = await loadProblems(run, flags, path, flags.truth);
  const options = await loadOptions(run, flags, warnings);
  const report = await run.compute((call) => verifyProblems(run.engine, problems, options, call));
  await run.write(flags.out, () => answerLines(report));
  return {
    report,
    summary: summariseBatch(report),
    warnings: [...warnings, ...report.warningDetails],
  };
}

async function score(
  run: Run,
  flags: VerifyFlags,
  answers: string,
  truth: string,
): Promise<Outcome> {
  const files = { answers: await run.input(answers), truth: await run.input(truth) };
  const scores = await run.compute((call) => scoreAnswerFile(run.engine, files, flags, call));
  await run.write(flags.out, () => toJson({ scores }));
  return { report: { scores }, summary: summariseScores(scores), warnings: [] };
}

async function dispatch(run: Run, flags: VerifyFlags): Promise<Outcome> {
  const { known, questioned, problems, answers, truth } = flags;
  if (flags.list) {
    const methods = await listAuthorshipMethods(run.engine);
    return { report: { methods }, summary: formatMethods(methods), warnings: [] };
  }
  if (problems) return verifyMany(run, flags, problems);
  if (known && questioned) return verifyOne(run, flags, known, questioned);
  if (answers && truth) return score(run, flags, answers, truth);
  const message = 'Give --known and --questioned, or --problems, or --answers and --truth.';
  throw new CredenceError('bad-option', message);
}

export function verifyCommand(): Command {
  const command = new Command('verify')
    .description('say whether the author of some texts wrote another')
    .option('--known <file...>', 'texts by the known author: files, folders or zips')
    .option('--questioned <file>', 'the text in question')
    .addOption(
      new Option('--problems <path>', 'a PAN folder or pairs file, to judge each of').conflicts([
        'known',
        'questioned',
        'answers',
      ]),
    )
    .option('--calibrate <path>', 'labelled problems of the same kind')
    .option(
      '--reference <dir>',
      "other people's texts of the same kind; may be repeated",
      appendValue,
    )
    .option('--method <id>', 'combined (default) or graph')
    .addOption(excludeOption())
    .option('--truth <file>', 'score against this (default: the truth beside the problems)')
    .option('--answers <file>', "only score these answers, which may be another system's")
    .option('--list', 'list the methods and their parameters');
  return defineCommand(command, 'JSON, or for --problems JSON Lines of id and value', dispatch);
}

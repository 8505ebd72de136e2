import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median, PATIENCE_MS } from "./report.mjs";

/** Runs are repeated to fill about this long. */
const SPAN_MS = 150;
const MOST_RUNS = 21;

/** Whole processes of kiai, in a scratch folder. A line is words with spaces between them. */
export class Program {
  constructor(path, folder, report) {
    Object.assign(this, { path, folder, report });
    this.campaign = "empty.kiai";
  }

  /** The same program, with another campaign in KIAI_CAMPAIGN. */
  using(campaign) {
    return Object.assign(new Program(this.path, this.folder, this.report), { campaign });
  }

  get options() {
    const env = { ...process.env, KIAI_CAMPAIGN: join(this.folder, this.campaign) };
    return { cwd: this.folder, env, encoding: "utf8", maxBuffer: 2 ** 28 };
  }

  spawn(program, words, input) {
    const { status, stdout, stderr, error } = spawnSync(program, words, { ...this.options, input });
    if (status !== 0) throw error ?? new Error(stderr);
    return { stdout, stderr };
  }

  run(line, input) {
    return this.spawn(this.path, Array.isArray(line) ? line : line.split(" "), input).stdout;
  }

  /** The median of any program's runs. `before` is a line of kiai, or of rm, run untimed before each. */
  milliseconds(program, line, before) {
    const results = join(this.folder, "hyperfine.json");
    const times = (runs) => {
      const prepare = before
        ? ["--prepare", before.startsWith("rm ") ? before : `'${this.path}' ${before}`]
        : [];
      const options = ["-N", "--style=none", `--runs=${runs}`, `--export-json=${results}`];
      this.spawn("hyperfine", [...options, ...prepare, `'${program}' ${line}`]);
      return JSON.parse(readFileSync(results)).results[0].times.map((seconds) => seconds * 1000);
    };
    const [first] = times(1);
    if (first > 1000) return first;
    return median(times(Math.min(Math.max(Math.round(SPAN_MS / first), 3), MOST_RUNS)));
  }

  time(line, { target = PATIENCE_MS, where, before } = {}) {
    const what = where ? `${line} [${where}]` : line;
    return this.report.attempt(what, () => {
      this.report.under(what, this.milliseconds(this.path, line, before), "ms", target);
      this.report.covered.add(line.split(" ")[0]);
    });
  }

  /** The line's last word is the option that takes the count. */
  perSecond(line, count) {
    return (count * 1000) / this.milliseconds(this.path, `${line} ${count}`);
  }

  rate(line, count, target) {
    const measure = () => this.report.over(`${line} N`, this.perSecond(line, count), "/s", target);
    return this.report.attempt(line, measure);
  }

  memory(line, target) {
    return this.report.attempt(line, () => {
      const words = ["-f", "%M", this.path, ...line.split(" "), "-o", "/dev/null"];
      const kilobytes = this.spawn("time", words).stderr.trim().split("\n").at(-1);
      this.report.under(`${line}: memory`, kilobytes / 1024, "MB", target);
    });
  }
}

/** Nothing that a person waits for should take longer. */
export const PATIENCE_MS = 100;

export const median = (all) => all.slice().sort((a, b) => a - b)[all.length >> 1];

const shown = (figure) =>
  figure.toLocaleString("en", { maximumFractionDigits: figure < 100 ? 1 : 0 });

/** Figures, ranked by how far each is from its target. */
export class Report {
  figures = [];
  faults = new Set();
  covered = new Set();

  /** A `target` of null is none. */
  under(what, figure, unit, target) {
    this.figures.push({ what, figure, unit, target, distance: target ? figure / target : 0 });
  }

  over(what, figure, unit, target) {
    this.figures.push({ what, figure, unit, target, distance: target / figure });
  }

  /** One case that fails should not cost the others their figures. */
  async attempt(what, work) {
    try {
      await work();
    } catch (error) {
      this.faults.add(`FAILED: ${what}: ${error.message.trim()}`);
    }
  }

  /** Whether every case ran, and all of `required` were timed. */
  print(required) {
    const line = (distance, figure, target, what) =>
      console.log(`${distance.padStart(8)} ${figure.padStart(14)} ${target.padStart(10)}  ${what}`);
    line("Distance", "Measured", "Target", "What");
    const ranked = this.figures.sort((a, b) => b.distance - a.distance);
    for (const { what, figure, unit, target, distance } of ranked) {
      const [far, aim] = target ? [distance.toFixed(2), shown(target)] : ["", "none"];
      line(far, `${shown(figure)} ${unit}`, aim, what);
    }
    const missed = ranked.filter(({ distance }) => distance > 1).length;
    console.log(
      `\n${missed} of ${ranked.length} figures miss their targets, by a distance over 1.`,
    );

    for (const each of required) {
      if (!this.covered.has(each)) this.faults.add(`NOT TIMED: ${each}`);
    }
    for (const fault of this.faults) console.error(fault);
    return this.faults.size === 0;
  }
}

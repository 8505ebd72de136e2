/** One way to export something, with the query that asks for it. */
export interface Offer {
  label: string;
  about: string;
  format: "foundry" | "obsidian" | "gedcom" | "csv";
  version?: number;
}

const obsidian = (about: string): Offer => ({ label: "Obsidian", format: "obsidian", about });
const gedcom = (about: string): Offer => ({ label: "GEDCOM", format: "gedcom", about });
const csv = (about: string): Offer => ({ label: "Spreadsheet", format: "csv", about });
const foundry = (version: number): Offer => ({
  label: `Foundry VTT ${version}`,
  format: "foundry",
  version,
  about: "A rollable table, for Import Data",
});

export const OFFERS = {
  record: [
    obsidian("The sheet as a note"),
    gedcom("The family, for a genealogy program"),
    csv("The sheet’s values as CSV"),
  ],
  party: [
    obsidian("Notes of the party and each member, in a zip"),
    gedcom("Their families, for a genealogy program"),
    csv("A row of CSV for each member"),
  ],
  table: [foundry(13), foundry(12), obsidian("The table as a note"), csv("The table as CSV")],
  campaign: [
    obsidian("A vault of linked notes, in a zip"),
    gedcom("Every family, for a genealogy program"),
    csv("A row of CSV for each character"),
  ],
};

import type { Parts, StoredRecord } from "../api/types";

/** What each panel of a record's page is given. */
export interface PartProps {
  record: StoredRecord;
  save(parts: Parts): Promise<void>;
}

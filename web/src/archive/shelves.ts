import { navigate } from "../state/route";
import { change, storedOptions } from "../state/stored";

export const SHELVES = ["imported", "mine", "report", "bin"] as const;

export const archiveOptions = storedOptions("archive", { shelf: SHELVES });

export function showShelf(shelf: (typeof SHELVES)[number]): void {
  change(archiveOptions, { shelf });
  navigate("archive");
}

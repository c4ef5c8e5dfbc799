import type { Area } from "../src/state/shelf";

export const usedIn = (area: object): number =>
  Object.entries(area).reduce((sum, [key, value]) => sum + key.length + String(value).length, 0);

/** Stands in for `localStorage`, with the items as its own properties. */
export function memoryArea(items: Record<string, string> = {}, room = { quota: Infinity }): Area {
  const methods: Area = {
    getItem: (key) => area[key] ?? null,
    setItem(key, value) {
      const grows = room.quota < Infinity && value.length > (area[key]?.length ?? 0);
      if (grows && usedIn({ ...area, [key]: value }) > room.quota)
        throw new Error("QuotaExceededError");
      area[key] = value;
    },
    removeItem: (key) => void Reflect.deleteProperty(area, key),
  };
  const area: Record<string, string> = Object.assign(Object.create(methods), items);
  return area as unknown as Area;
}

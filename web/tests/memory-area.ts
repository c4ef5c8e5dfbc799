import type { Area } from "../src/state/shelf";

/** Stands in for `localStorage`, with the items as its own properties. */
export function memoryArea(items: Record<string, string> = {}, quota = Infinity): Area {
  const methods: Area = {
    getItem: (key) => area[key] ?? null,
    setItem(key, value) {
      const isFull = quota < Infinity && JSON.stringify({ ...area, [key]: value }).length > quota;
      if (isFull) throw new Error("QuotaExceededError");
      area[key] = value;
    },
    removeItem: (key) => void Reflect.deleteProperty(area, key),
  };
  const area: Record<string, string> = Object.assign(Object.create(methods), items);
  return area as unknown as Area;
}

import type { Area } from "../src/state/shelf";

/** Stands in for `localStorage`, with the items as its own properties. */
export function memoryArea(items: Record<string, string> = {}): Area {
  const methods: Area = {
    getItem: (key) => area[key] ?? null,
    setItem: (key, value) => void (area[key] = value),
    removeItem: (key) => void Reflect.deleteProperty(area, key),
  };
  const area: Record<string, string> = Object.assign(Object.create(methods), items);
  return area as unknown as Area;
}

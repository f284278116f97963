// Storage may be full or forbidden. The page then works on from memory.

type Area = "localStorage" | "sessionStorage";

export function readStored(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`nimlab.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** False if it could not be kept. */
export function writeStored(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(`nimlab.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

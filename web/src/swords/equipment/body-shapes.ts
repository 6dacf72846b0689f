/** An outline, and where its number goes. The figure is centred on x = 0, and a paired part is its right half. */
type Shape = [outline: string, x: number, y: number, paired?: boolean];

export const shapes: Record<string, Shape | undefined> = {
  "upper-head": ["M-20 24C-21-4 21-4 20 24z", 0, 15],
  face: ["M-20 24h40l-2 18h-36z", 0, 33],
  "lower-head": ["M-18 42h36C14 64-14 64-18 42z", 0, 50],
  neck: ["M-11 55Q0 62 11 55l3 17q-14 7-28 0z", 0, 67],
  shoulder: ["M14 72l26 6q17 4 18 24l-22 4-8-16z", 43, 92, true],
  chest: ["M-14 72q14 7 28 0l14 18 8 16-2 16q-34 10-68 0l-2-16 8-16z", 0, 102],
  side: ["M34 122l-4 24 2 20H15v-40z", 23, 145, true],
  belly: ["M-15 126q15 2 30 0v40h-30z", 0, 145],
  hip: ["M32 166l6 30-26 6V166z", 24, 183, true],
  groin: ["M-12 166h24v36L0 210l-12-8z", 0, 187],
  thigh: ["M38 196q2 32-5 62H9L2 209l10-7z", 21, 229, true],
  knee: ["M9 258h24l-1 22H11z", 21, 269, true],
  shin: ["M11 280h21q3 22-4 58H14q-6-36-3-58z", 21, 305, true],
  foot: ["M14 338h14l13 15q1 5-4 5H12z", 23, 349, true],
  "upper-arm": ["M36 106l22-4 6 36-20 4z", 50, 122, true],
  elbow: ["M44 142l20-4 4 18-20 4z", 56, 149, true],
  forearm: ["M48 160l20-4q6 16 7 36l-14 3z", 63, 175, true],
  hand: ["M61 195l14-3q9 12 4 26-8 6-15-2-7-10-3-21z", 70, 206, true],
  "upper-back": ["M84 262q12 5 24 0l20 10-5 34H69l-5-34z", 96, 287],
  "lower-back": ["M69 306h54l-3 16 3 16H69l3-16z", 96, 322],
};

/** The armour values at which the shade deepens. */
export const shades = [1, 4, 7];

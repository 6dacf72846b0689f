// Writers for the formats of Arena's files: the other direction from the engine's readers, sharing no code.

export const u16 = (value) => [value & 255, (value >> 8) & 255];
export const u32 = (value) => [...u16(value), ...u16(value >>> 16)];
const binary = (value, digits) => value.toString(2).padStart(digits, "0");

/** Splits bytes into `{byte}` literals and `{distance, length}` copies, each with its position `at`. */
function* matches(bytes, { longest, farthest }) {
  const lastSeen = new Map();
  const keyAt = (at) => bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
  for (let at = 0; at < bytes.length;) {
    const from = lastSeen.get(keyAt(at)) ?? -Infinity;
    const most = at - from > farthest ? 0 : Math.min(longest, bytes.length - at);
    let length = 0;
    while (length < most && bytes[from + length] === bytes[at + length]) length++;
    yield length < 3 ? { at, byte: bytes[at] } : { at, distance: at - from, length };
    for (const end = at + (length < 3 ? 1 : length); at < end; at++) lastSeen.set(keyAt(at), at);
  }
}

function runLength(pixels) {
  const data = [];
  for (let at = 0; at < pixels.length;) {
    let run = 1;
    while (run < 128 && pixels[at + run] === pixels[at]) run++;
    const plain = pixels.slice(at, at + 3);
    data.push(...(run > 2 ? [127 + run, pixels[at]] : [plain.length - 1, ...plain]));
    at += run > 2 ? run : plain.length;
  }
  return data;
}

function lzss(pixels) {
  const data = [];
  let flagsAt;
  [...matches(pixels, { longest: 18, farthest: 4096 })].forEach(({ at, byte, distance, length }, item) => {
    if (item % 8 === 0) flagsAt = data.push(0) - 1;
    if (length) {
      const place = (at - distance - 18) & 4095;
      data.push(place & 255, ((place >> 8) << 4) | (length - 3));
    } else {
      data[flagsAt] |= 1 << (item % 8);
      data.push(byte);
    }
  });
  return data;
}

/** LZHUF's adaptive tree. Gives a function from each symbol in turn to its bits. */
function huffmanCoder() {
  const leaves = Array.from({ length: 314 }, () => ({ weight: 1 }));
  const slots = [...leaves];
  const parentOfPair = [];
  for (let pair = 0; pair < 313; pair++) {
    parentOfPair[pair] = { weight: slots[2 * pair].weight + slots[2 * pair + 1].weight };
    slots.push(parentOfPair[pair]);
  }
  const parentOf = (node) => parentOfPair[slots.indexOf(node) >> 1];
  return (symbol) => {
    let bits = "";
    for (let node = leaves[symbol]; parentOf(node); node = parentOf(node))
      bits = (slots.indexOf(node) % 2) + bits;
    for (let node = leaves[symbol]; node; node = parentOf(node)) {
      node.weight++;
      const from = slots.indexOf(node);
      let to = from;
      while (slots[to + 1]?.weight < node.weight) to++;
      [slots[from], slots[to]] = [slots[to], node];
    }
    return bits;
  };
}

/** The canonical code for the high part of a distance: one of 3 bits, three of 4 bits, and so on. */
const highCodes = (() => {
  const codes = [];
  let next = 0;
  [1, 3, 8, 12, 24, 16].forEach((count, band) => {
    for (let made = 0; made < count; made++) codes.push(binary(next++, 3 + band));
    next *= 2;
  });
  return codes;
})();

function lzhuf(pixels) {
  const code = huffmanCoder();
  let bits = "";
  for (const { byte, distance, length } of matches(pixels, { longest: 60, farthest: 4096 }))
    bits += length
      ? code(253 + length) + highCodes[(distance - 1) >> 6] + binary((distance - 1) & 63, 6)
      : code(byte);
  return [...u16(pixels.length), ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2))];
}

const compressors = { 0: (pixels) => pixels, 1: runLength, 2: runLength, 4: lzss, 8: lzhuf };

/** One record of a CIF file. `palette` is 768 values from 0 to 63. */
export function imageRecord({ width, height, pixels, type, palette }) {
  const data = compressors[type](pixels);
  const header = [140, 12, width, height, type | (palette ? 0x100 : 0), data.length];
  return Buffer.from([...header.flatMap(u16), ...data, ...(palette ?? [])]);
}

/** A BSA file of the buffers in `files`, by name. */
export function archive(files) {
  const keys = [0xea, 0x7b, 0x4e, 0xbd, 0x19, 0xc9, 0x38, 0x99];
  const entries = Object.entries(files);
  const stored = ([name, bytes]) =>
    /\.(txt|inf)$/i.test(name) ? bytes.map((byte, at) => byte ^ (at + keys[at % 8])) : bytes;
  const record = ([name, bytes]) =>
    Buffer.from([...Buffer.from(name.padEnd(14, "\0")), ...u32(bytes.length)]);
  return Buffer.concat([Buffer.from(u16(entries.length)), ...entries.map(stored), ...entries.map(record)]);
}

const lengthCodes = `10 11 000 0010 0011 0100 01010 01011 01100 011010 011011 0111010 0111011 0111100 01111010
  01111011 01111100 011111010 011111011 011111100 011111101 011111110 011111111`.split(/\s+/);
const escapeCode = "011100";
const distanceCode = (high) => {
  if (high === 0) return "1";
  if (high < 3) return binary(high - 1, 4);
  if (high < 7) return binary(high + 1, 5);
  return high < 14 ? binary(high + 9, 6) : binary(high + 32, 7);
};

/** A DOS program as PKLITE packs it. */
export function packProgram(image) {
  const file = [...Buffer.from("MZ".padEnd(0x2f0, "\0")), 0, 0];
  let [wordAt, used] = [0x2f0, 0];
  const put = (bits) => {
    for (const bit of bits) {
      file[wordAt + (used >> 3)] |= Number(bit) << (used % 8);
      if (++used === 16) [wordAt, used] = [file.push(0, 0) - 2, 0];
    }
  };
  const escape = (byte) => {
    put(`1${escapeCode}`);
    file.push(byte);
  };
  escape(0xfe);
  for (const { byte, distance, length } of matches(image, { longest: 25 + 0xfd, farthest: 8191 })) {
    if (!length) {
      put("0");
      file.push(byte ^ (16 - used));
      continue;
    }
    if (length < 25) put(`1${lengthCodes[length - 2]}`);
    else escape(length - 25);
    put(distanceCode(distance >> 8));
    file.push(distance & 255);
  }
  escape(0xff);
  return Buffer.from([...file, 0xff, 0xff, ...u16(image.length >> 4), ...u16(0x80), 0, 0, 0, 0]);
}

// Made-up save slots and name fragments, written from the descriptions of their formats.
import { writeInstall } from "./arena-install.mjs";

/** Scrambles SAVEENGN, or undoes that. */
export function toggled(file) {
  return Buffer.from(file).map((byte, at) => {
    const count = 3663 - at;
    return count > 0 ? byte ^ ((count | (count << 16)) >>> (count & 15)) : byte;
  });
}

/** Unscrambled: Olda, a Nord Warrior who has just begun. `changes` has bytes by their offset. */
export function playerFile(changes = {}) {
  const file = Buffer.alloc(17_983).map((_, at) => (at < 1054 ? 0 : (at * 31) % 251));
  const fields = {
    4: [2, 16, 0, 1, 70, ...Buffer.from("Olda")],
    41: Array(16).fill(128),
    89: [40, 0, 40, 0],
    110: [3, 0, 6, 1, 1, 12, 0x58, 2, 0x58, 2, 9, 0, 0, 0, 0x44, 0, 0xff],
    1033: [0xbc, 2, 0, 0, 0, 0x40],
    1054: [120, 0, 0, 0],
  };
  for (const [offset, bytes] of [...Object.entries(fields), ...Object.entries(changes)])
    file.set(bytes, Number(offset));
  return file;
}

/** The same, at level 5 and wounded, with a Katana in hand, a Kite Shield, potions and three spells. */
export const veteranFile = () =>
  playerFile({
    5: [33, 4],
    49: [255],
    89: [61, 0, 77, 0],
    102: [20, 0, 75, 0],
    129: [9, 0, 4, 1, 3, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0xc4],
    148: [9, 0, 8, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40],
    167: [2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x4c],
    870: [3, 61, 12, 130],
    1033: [0x28, 0x23, 0, 0],
    1054: [0x39, 0x30, 0, 0],
  });

const slot = (number, player) => ({
  [`SAVEENGN.0${number}`]: toggled(player),
  [`SAVEGAME.0${number}`]: Buffer.alloc(166_631, number + 1),
  [`citydata.0${number}`]: Buffer.alloc(11_052, number + 2),
  [`LOG.0${number}`]: Buffer.alloc(0),
});

/** An install whose slot 0 was saved as a game began, and whose slot 1 has been played. */
export function writeInstallWithSaves(folder, changes = {}) {
  const titles = Buffer.alloc(480);
  titles.write("New game", 0);
  titles.write("Deep in Fang Lair", 48);
  return writeInstall(folder, {
    ...slot(0, playerFile()),
    ...slot(1, veteranFile()),
    "NAMES.DAT": titles,
    ...changes,
  });
}

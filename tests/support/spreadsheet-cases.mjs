// Files for `table`, by default items. Each gives those `rows` of house rules, or is refused. `says` matches
// the notes or the refusal.
const bytes = (text) => Buffer.from(text, "latin1");
const named = (name, more) => ({ [name.toLowerCase().replace(/\W+/g, "-")]: { name, ...more } });
const awl = named("Awl", { price: "2 cp" });
const wounds = "Location,Type,Level,Pain\nHand,Piercing,1,2\n";
const firstWound = {
  "hand-piercing-level-1": {
    name: "Hand, piercing, level 1",
    location: "hand",
    type: "piercing",
    level: 1,
    pain: 2,
  },
};

export const spreadsheetCases = {
  "text after a closing quote": {
    file: 'Name,Note\nAwl,ok\nSaw,"Keen" edge\nAdze,"a, b"',
    says: /^row 3: .*quote/,
  },
  "a quote that never closes": { file: 'Name,Note\n\nAwl,"Sharp\nSaw,Keen\n', says: /^row 3: .*quote/ },
  "a quote that a later row closes": { file: 'Name;Note\nAwl;"Sharp\nSaw;"Keen"\n', says: /^row 2: .*quote/ },
  "a quote that an inch mark closes": {
    file: 'Name,Price,Note\nAwl,2 cp,"Sharp\nSaw,1 sp,Keen\nNail,1 cp,Each 5"\nAdze,2 sp,Dull',
    says: /^row 2, column C.*quote/,
  },
  "headings that start with a digit": {
    file: "Name,Price,1H damage,2H damage\nAwl,2 cp,,",
    rows: awl,
    says: /"1H damage", is left out/,
  },
  "an open quote in the header": { file: 'Name,"Price\nAwl,2 cp\n', says: /^row 1: .*quote/ },
  "tabs round quotes": { file: 'Name,Price\n\t"Awl"\t,2 cp', rows: awl },
  "an inch mark": { file: 'Name\tPrice\n5" nail\t1 cp\n', rows: named('5" nail', { price: "1 cp" }) },
  "spaces round quotes": {
    file: 'Price, Name\n1 cp,  "Oil, lamp" ',
    rows: named("Oil, lamp", { price: "1 cp" }),
  },
  "quotes and breaks inside a cell": {
    file: '"Name";"Note"\r\n"Awl";"Bent; ""old""\r\ntip"\r\n',
    rows: named("Awl", { note: 'Bent; "old"\ntip' }),
  },
  "a title as wide as the header": { file: "Tools, second draft\nName,Price\nAwl,2 cp", rows: awl },
  "a known word among the data": {
    file: "what;sort;harm\nClub;melee;light\nSling;missile;light",
    says: /^No column names the items.* Row 1 has "what", "sort", "harm"\./,
  },
  "no header": { file: "Club,melee,2d6\nSling,missile,1d6", says: /^No column names the items/ },
  "ranks that became a date": {
    table: "boons",
    file: "Name,Points\nCharmed,2/4/2006",
    says: /column B.*a date/,
  },
  "ranks with slashes": {
    table: "boons",
    file: "Name,Points\nCharmed,2/4/6",
    rows: named("Charmed", { costs: [2, 4, 6] }),
  },
  "a thousand in a list": {
    table: "arc_prices",
    file: 'Raises,Cost\nSkills,"2,500"',
    says: /one number or as two/,
  },
  "merged cells": {
    table: "wounds",
    file: `${wounds},,2,5\n,,3,9`,
    says: /^row 3, column A.*two ways.*\nrow 4/,
  },
  "a wound that fits anywhere": {
    table: "wounds",
    file: `${wounds}any,-,4,9`,
    rows: { ...firstWound, "level-4": { name: "Level 4", level: 4, pain: 9 } },
  },
  "longer headings": {
    table: "wounds",
    file: "Hit location,Damage type,Wound level,Pain\nHand,Piercing,1,2",
    rows: firstWound,
  },
  "a value in an unknown column": {
    table: "wounds",
    file: "Location,Grade,Pain\nHand,1,2",
    says: /is missing.*\n.*"Grade"/,
  },
  "row numbers as ids": {
    file: "Id,Name,Price\n7,Awl,2 cp",
    rows: awl,
    says: /"Id", is left out: it only numbers/,
  },
  "a unit of weight": {
    file: "Name,Weight (kg)\nAwl,2",
    rows: named("Awl", { weight: 2 }),
    says: /not converted from "kg"/,
  },
  "an empty cell": {
    file: "Name,Price,Weight\nDirk,,3",
    rows: { dirk: { weight: 3 } },
    says: /leaves a value as it is, as at row 2, column B/,
  },
  "thousands that read one way": {
    file: "Name;Weight\nCog;1.500E+03\nHulk;2\u00a0500",
    rows: { ...named("Cog", { weight: 1500 }), ...named("Hulk", { weight: 2500 }) },
  },
  "cells from a chat, with a sum": {
    table: "wounds",
    file: `\`\`\`csv\n${wounds}Total,,,2\n\`\`\``,
    rows: firstWound,
    says: /taken for a sum/,
  },
  "many blank rows": { file: `Name,Price\nAwl,2 cp${"\n,".repeat(25_000)}`, rows: awl },
  "many blank columns": { file: `Name,Price${",".repeat(900)}\nAwl,2 cp`, rows: awl },
  "UTF-16": { file: Buffer.from("\ufeffName\tPrice\r\nAwl\t2 cp\r\n", "utf16le"), rows: awl },
  "an old code page": { file: bytes("Name,Price\nAl\xeane,2 cp"), says: /"CSV UTF-8"/ },
  "an old workbook": { file: bytes("\xd0\xcf\x11\xe0\xa1\xb1"), says: /workbook\. Save the sheet as CSV/ },
  "a workbook": { file: bytes("PK\x03\x04\x14\0xl/workbook.xml"), says: /workbook\. Save the sheet as CSV/ },
  "an archive": {
    file: bytes("PK\x03\x04\x14\0tools.csv"),
    says: /ZIP archive\. Unpack it, and open the CSV/,
  },
};

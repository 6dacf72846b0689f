// All that a page's site has stored, as JSON: `local` is localStorage, and `databases` has each store's records by key.

export const readStorage = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const databases = {};
    for (const { name } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      databases[name] = {};
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, records] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
        databases[name][storeName] = Object.fromEntries(keys.map((key, at) => [key, records[at]]));
      }
      database.close();
    }
    return { local: { ...localStorage }, databases };
  });

/** Puts this in place of the databases that it names, and opens the app on it. `version` is that of its own. */
export async function startFrom(page, storage, version = 1) {
  const { href } = new URL("./", page.url());
  await page.goto(`${href}icon.svg`);
  await page.evaluate(
    async ({ local = {}, databases = {}, version }) => {
      Object.assign(localStorage, local);
      for (const [name, stores] of Object.entries(databases)) {
        indexedDB.deleteDatabase(name);
        const opening = indexedDB.open(name, name === "muster" ? version : 1);
        opening.onupgradeneeded = () =>
          Object.keys(stores).forEach((store) => opening.result.createObjectStore(store));
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction(Object.keys(stores), "readwrite");
        for (const [store, records] of Object.entries(stores))
          for (const [key, record] of Object.entries(records))
            transaction.objectStore(store).put(record, key);
        await new Promise((resolve) => (transaction.oncomplete = resolve));
        opening.result.close();
      }
    },
    { ...storage, version },
  );
  await page.goto(href);
}

/** Waits until the databases have all that was written so far. */
export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => key.startsWith("muster.journal.")),
  );
}

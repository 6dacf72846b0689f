import { toast } from "./ui/toast";

/** A new version waits until the user asks for it, or until every tab of the old one is closed. */
function offerUpdate(worker: ServiceWorker): void {
  toast(
    "A new version of Muster is ready.",
    {
      label: "Reload now",
      run() {
        if (worker.state === "activated") {
          location.reload();
          return;
        }
        navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
        worker.postMessage({ type: "SKIP_WAITING" });
      },
    },
    { lasting: true },
  );
}

/** The worker keeps some files only from their first use, which on a first visit comes before it runs. */
function keepLoadedFiles(): void {
  const loaded = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/"));
  for (const { name } of loaded) fetch(name).catch(() => undefined);
}

/** Puts the app's code in the browser's ordinary cache, so that an open page outlasts its server. */
async function cacheCode(): Promise<void> {
  const listed = (await (await fetch("assets.json")).json()) as Record<
    string,
    { file: string; css?: string[] }
  >;
  const files = new Set(Object.values(listed).flatMap(({ file, css = [] }) => [file, ...css]));
  for (const file of files)
    if (/\.(js|css)$/.test(file)) await (await fetch(file, { priority: "low" })).blob();
}

/** Keeps the app for use offline. Over plain HTTP browsers offer that only to a page that stays open. */
export async function workOffline(): Promise<void> {
  if (!("serviceWorker" in navigator)) return cacheCode();
  navigator.serviceWorker.addEventListener("controllerchange", keepLoadedFiles, { once: true });
  const registration = await navigator.serviceWorker.register("sw.js");
  const watch = (worker: ServiceWorker | null) => {
    const check = () => {
      if (worker?.state === "installed" && registration.active) offerUpdate(worker);
    };
    worker?.addEventListener("statechange", check);
    check();
  };
  watch(registration.waiting ?? registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
}

import { signal } from "@preact/signals";
import { local } from "../lib/local";
import { count } from "../lib/words";
import { installOffer, mayBeErased, notBackedUp } from "../store/safety";
import { Button } from "../ui/button";
import { showDialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { downloadBackup } from "./backup";

const understood = signal(local.get("warned-of-erasing") === true);

function understand(): void {
  understood.value = true;
  local.set("warned-of-erasing", true);
}

function install(): void {
  const offer = installOffer.value;
  installOffer.value = undefined;
  if (offer) return void offer.prompt();
  showDialog(
    "Install Muster",
    <>
      <ul class="plain-list">
        <li>On an iPhone or iPad: press Share, then Add to Home Screen.</li>
        <li>In Safari on a Mac: choose File, then Add to Dock.</li>
        <li>Elsewhere: choose Install or Add to Home screen in the browser's menu, if it has one.</li>
      </ul>
      <p>
        On Apple's devices the installed app starts empty. Back up here first, then open the backup there.
      </p>
    </>,
  );
}

const mostNamed = 4;

function listed(things: string[]): string {
  const names = things.slice(0, mostNamed);
  const rest = things.length > mostNamed ? [count(things.length - mostNamed, "other")] : [];
  return `Not backed up: ${new Intl.ListFormat("en-GB").format([...names, ...rest])}.`;
}

/** Warns until the user has understood. After that, one that `reminds` still names what is not backed up. */
export function SafetyNotice({ reminds }: { reminds?: boolean }) {
  const atRisk = mayBeErased.value ? notBackedUp() : [];
  if (atRisk.length === 0) return null;
  if (understood.value) return reminds ? <p class="hint safety">{listed(atRisk)}</p> : null;
  return (
    <section class="safety" aria-label="Keeping your work">
      <Notice tone="warning">
        <p>
          <strong>This browser may erase what you keep here.</strong> Safari does after seven days without a
          visit, and others when space runs short. A backup is safe
          {isSecureContext && ", and so is an installed Muster"}.
        </p>
        <p>{listed(atRisk)}</p>
        <div class="row">
          <Button kind="primary" icon="download" onClick={downloadBackup}>
            Back up now
          </Button>
          {isSecureContext && <Button onClick={install}>Install</Button>}
          <Button kind="quiet" onClick={understand}>
            I understand
          </Button>
        </div>
      </Notice>
    </section>
  );
}

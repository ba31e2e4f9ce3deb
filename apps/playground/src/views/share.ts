import { byId } from "../dom.ts";
import { isShareable } from "../workbench/address.ts";

const ANSWER_MS = 2500;

async function copyLink(): Promise<string> {
  if (!isShareable()) return "Too long for a link";
  try {
    await navigator.clipboard.writeText(location.href);
    return "Copied";
  } catch {
    return "Copy the address bar";
  }
}

export function wireShareButton(): void {
  const button = byId("share");
  const label = button.textContent;
  button.addEventListener("click", async () => {
    button.textContent = await copyLink();
    setTimeout(() => button.replaceChildren(label), ANSWER_MS);
  });
}

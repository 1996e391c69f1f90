// `#LESSON/STEP`, so that a link opens a step and Back goes back.

export function readAddress(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

const OWN = "fewest";

/** Whether the page wrote the address itself. It is then the last student's place, and no link for the next to follow. */
export function isOwnAddress(): boolean {
  return history.state === OWN;
}

export function writeAddress(address: string, isNewPlace: boolean): void {
  if (address === readAddress()) return;
  const hash = `#${address.split("/").map(encodeURIComponent).join("/")}`;
  try {
    if (isNewPlace) history.pushState(OWN, "", hash);
    else history.replaceState(OWN, "", hash);
  } catch {
    // A sandboxed frame has no address to keep, and Safari limits how often it changes.
  }
}

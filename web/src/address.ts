// `#LESSON/STEP`, so that a link opens a step and Back goes back.

export function readAddress(): string {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

export function writeAddress(address: string, isNewPlace: boolean): void {
  if (address === readAddress()) return;
  const hash = `#${address.split("/").map(encodeURIComponent).join("/")}`;
  try {
    if (isNewPlace) history.pushState(null, "", hash);
    else history.replaceState(null, "", hash);
  } catch {
    // A sandboxed frame has no address to keep, and Safari limits how often it changes.
  }
}

/**
 * Offers a file to the device's share sheet. `late` means that the tap was too long ago, which is
 * soon in Safari. Closing the sheet is no failure, and nor is a tap while it is open.
 */
export async function shareFile(file: File): Promise<'offered' | 'late' | 'impossible'> {
  const shared = { files: [file] };
  if (!('canShare' in navigator && navigator.canShare(shared))) return 'impossible';
  try {
    await navigator.share(shared);
    return 'offered';
  } catch (error) {
    const name = error instanceof Error ? error.name : '';
    if (name === 'AbortError' || name === 'InvalidStateError') return 'offered';
    return name === 'NotAllowedError' ? 'late' : 'impossible';
  }
}

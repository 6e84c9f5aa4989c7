// Documents' names share long starts, which hide the part that tells them apart.

/** The folder that holds all of them, with its last "/". Empty where there is none. */
export function sharedFolder(documents: { name: string }[]): string {
  const parentOf = (path: string): string => path.slice(0, path.slice(0, -1).lastIndexOf('/') + 1);
  let folder = parentOf(documents[0]?.name ?? '');
  for (const { name } of documents) {
    while (!name.startsWith(folder) || name === folder) {
      if (folder === '') return '';
      folder = parentOf(folder);
    }
  }
  return folder;
}

export function nameWithin(folder: string, name: string): string {
  return name.startsWith(folder) ? name.slice(folder.length) : name;
}

/** Without the folders that it shares with the name just mentioned: "v2/terms.md" beside "docs/v1/terms.md". */
export function nameBeside(name: string, mentioned: string): string {
  return nameWithin(sharedFolder([{ name }, { name: mentioned }]), name);
}

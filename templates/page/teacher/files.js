/* Files from the user: picked, dropped or inside a zip, under names that are safe in the worker's file system. */

/**
 * @typedef {Record<string, Uint8Array<ArrayBuffer>>} FileTree By path.
 * @typedef {{path: string, file: File}} Picked
 * @typedef {object} Parcel One thing that the user gave: a file, a folder or a zip.
 * @property {string} name
 * @property {FileTree} files By the path inside it. A lone file has the empty path.
 * @property {number} [packed] How many files are in it, if it is a zip that is kept as a lone file.
 */

const UPLOAD_LIMITS = { megabytes: 256, files: 50_000, depth: 20, nameBytes: 200 };

/** @param {string} name @returns {string} */
function safeName(name) {
  const characters = [...name.normalize("NFC").replace(/[\p{Cc}\p{Cs}/\\]/gu, "_")];
  // The end is kept, since it tells the kind of file.
  while (utf8Bytes(characters.join("")).length > UPLOAD_LIMITS.nameBytes) {
    characters.splice(characters.length >> 2, characters.length >> 2);
  }
  const safe = characters.join("");
  // The file system keeps a folder's names in a plain object.
  return /^\.*$/.test(safe) || safe in Object.prototype ? `_${safe}_` : safe;
}

/** @param {string} name @param {(name: string) => boolean} isTaken @returns {string} Such as "a (2).csv". */
function freeName(name, isTaken) {
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = name.replace(/(\.[^.]*)?$/, (suffix) => ` (${copy})${suffix}`);
  return free;
}

/**
 * No path leads out of the tree, and none is both a file and a folder or stands for two files.
 * @param {[path: string, bytes: Uint8Array<ArrayBuffer>][]} entries @returns {FileTree}
 */
function safeTree(entries) {
  /** @type {FileTree} */
  const files = Object.create(null);
  const folders = new Set();
  for (const [path, bytes] of entries) {
    const parts = path.split(/[/\\]/).filter((part) => part && part !== ".").slice(-UPLOAD_LIMITS.depth).map(safeName);
    const last = parts.pop() ?? "_";
    let folder = "";
    for (const part of parts) {
      folder += `${freeName(part, (name) => folder + name in files)}/`;
      folders.add(folder);
    }
    files[folder + freeName(last, (name) => folder + name in files || folders.has(`${folder}${name}/`))] = bytes;
  }
  return files;
}

/** @param {string} folder @param {FileTree} files @returns {FileTree} */
function filesUnder(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path ? `${folder}/${path}` : folder, bytes]));
}

/** @param {FileTree} files @param {(path: string) => boolean} isWanted @returns {FileTree} */
function someFiles(files, isWanted) {
  return Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));
}

/** @param {File} file @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function bytesOfFile(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(say("files.unreadable", { name: file.name }));
  }
}

/** @param {Picked[]} picked @returns {Promise<Parcel[]>} With the zips still packed. */
async function readParcels(picked) {
  const megabytes = picked.reduce((sum, { file }) => sum + file.size, 0) / 2 ** 20;
  if (megabytes > UPLOAD_LIMITS.megabytes) throw new Error(say("files.too_large", { limit: UPLOAD_LIMITS.megabytes }));
  if (picked.length > UPLOAD_LIMITS.files) throw new Error(say("files.too_many", { limit: UPLOAD_LIMITS.files }));
  /** @type {Parcel[]} */
  const lone = [];
  /** @type {Map<string, [string, Uint8Array<ArrayBuffer>][]>} */
  const folders = new Map();
  for (const { path, file } of picked) {
    const [top, ...inside] = path.split("/");
    const bytes = await bytesOfFile(file);
    if (!inside.length) lone.push({ name: safeName(top), files: { "": bytes } });
    else if (folders.has(top)) folders.get(top)?.push([inside.join("/"), bytes]);
    else folders.set(top, [[inside.join("/"), bytes]]);
  }
  return [...lone, ...[...folders].map(([top, entries]) => ({ name: safeName(top), files: safeTree(entries) }))];
}

/** @param {Parcel} parcel @returns {Promise<Parcel | undefined>} Nothing where a zip could not be opened. */
async function unpackedParcel(parcel) {
  const { name, files } = parcel;
  if (!files[""] || !/\.zip$/i.test(name)) return parcel;
  const reply = await work("unpack", { archive: name, output: ".out" },
    { files: filesUnder(name, files), collect: ".out" });
  /** @type {string[] | undefined} */
  const paths = reply?.result.names;
  return reply && (paths?.length ? { name, files: safeTree(paths.map((path, i) => [path, reply.files[i]])) } : parcel);
}

/** @param {string} name @param {FileTree} files @returns {Promise<boolean>} Whether it was saved. */
async function saveZip(name, files) {
  const reply = await work("pack", { folder: "in", output: "out/packed.zip" },
    { files: filesUnder("in", files), collect: "out" });
  if (reply) saveFile(name, reply.files["packed.zip"]);
  return Boolean(reply);
}

/** @param {FileSystemEntry} entry @param {Picked[]} picked Added to. */
async function walkEntry(entry, picked) {
  if (picked.length > UPLOAD_LIMITS.files) return;
  if (entry.isFile) {
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    picked.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return;
    for (const child of batch) await walkEntry(child, picked);
  }
}

/**
 * Chromium cannot read a dropped folder's entries on a page from file://, but it has handles, which others lack.
 * @param {any} handle @param {string} path @param {Picked[]} picked Added to.
 */
async function walkHandle(handle, path, picked) {
  if (picked.length > UPLOAD_LIMITS.files) return;
  if (handle.kind === "file") picked.push({ path, file: await handle.getFile() });
  else for await (const child of handle.values()) await walkHandle(child, `${path}/${child.name}`, picked);
}

/** @param {DataTransfer} transfer @returns {Promise<Picked[]>} */
async function droppedFiles(transfer) {
  // The browser empties the transfer at the first await.
  const items = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    /** @type {Promise<unknown> | undefined} */
    const handle = entry?.isDirectory ? /** @type {any} */ (item).getAsFileSystemHandle?.() : undefined;
    return { entry, handle, file: item.getAsFile() };
  });
  /** @type {Picked[]} */
  const picked = [];
  for (const { entry, handle, file } of items) {
    if (entry?.isDirectory) {
      const walk = handle?.then((folder) => walkHandle(folder, entry.name, picked)) ?? walkEntry(entry, picked);
      await walk.catch(() => {
        throw new Error(say("files.unreadable_folder", { name: entry.name }));
      });
    } else if (file) {
      picked.push({ path: file.name, file });
    }
  }
  return picked;
}

/** @typedef {(parcels: Parcel[]) => Promise<void>} ParcelTaker */

/** @param {Picked[] | Promise<Picked[]>} picked @param {ParcelTaker} take */
async function deliverParcels(picked, take) {
  clearError();
  try {
    const parcels = await readParcels(await picked);
    if (parcels.length) await take(parcels);
  } catch (cause) {
    showError(/** @type {Error} */ (cause).message);
  }
}

/**
 * @param {string} label @param {ParcelTaker} take @param {Record<string, unknown>} attributes Of the file input.
 * @returns {HTMLElement}
 */
function uploadButton(label, take, attributes) {
  const input = element("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    deliverParcels([...input.files ?? []].map((file) => ({ path: file.webkitRelativePath || file.name, file })), take);
    input.value = "";
  });
  return element("span", {}, element("button", { onclick: () => input.click() }, label), input);
}

/** @param {string} id @param {string} invitation @param {ParcelTaker} take @returns {HTMLElement} */
function dropZone(id, invitation, take) {
  const zone = element("div", { id, class: "drop" }, element("p", {}, invitation), element("div", { class: "row" },
    uploadButton(say("files.choose"), take, { id: `${id}-files`, multiple: true }),
    uploadButton(say("files.choose_folder"), take, { id: `${id}-folder`, webkitdirectory: true })));
  zone.addEventListener("dragover", () => zone.classList.add("over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", ({ dataTransfer }) => {
    zone.classList.remove("over");
    if (dataTransfer) deliverParcels(droppedFiles(dataTransfer), take);
  });
  return zone;
}

import { constants, crc32, deflateRawSync } from "node:zlib";

/**
 * A zip, written field by field so that it can be wrong in any of them. A value is a file's content, or has `data` and
 * any of: `name` as bytes, `flags`, a Unix `mode`, the `size` to declare, `deflated` bytes, and `sameAs` an earlier path.
 */
export function zipOf(files) {
  const bodies = [];
  const directory = [];
  const offsets = new Map();
  let end = 0;
  for (const [path, value] of Object.entries(files)) {
    const entry = typeof value === "string" || value instanceof Uint8Array ? { data: value } : value;
    const data = Buffer.from(entry.data ?? "");
    const { name = Buffer.from(path), flags = 0x800, mode = 0o100644, size = data.length } = entry;
    const deflated = entry.deflated ?? deflateRawSync(data);
    // A size of 4 GB or more stands in a zip64 field.
    const extra =
      size < 2 ** 32 ? Buffer.alloc(0) : pack([2, 1], [2, 8], [4, size % 2 ** 32], [4, Math.floor(size / 2 ** 32)]);
    const sizes = pack([4, entry.crc ?? crc32(data)], [4, deflated.length], [4, Math.min(size, 2 ** 32 - 1)]);
    const shared = [pack([2, 45], [2, flags], [2, 8], [4, 0]), sizes, pack([2, name.length], [2, extra.length])];
    offsets.set(path, offsets.get(entry.sameAs) ?? end);
    const place = pack([6, 0], [4, mode * 2 ** 16], [4, offsets.get(path)]);
    directory.push(pack([4, 0x02014b50], [2, 0x032d]), ...shared, place, name, extra);
    if (entry.sameAs) continue;
    bodies.push(Buffer.concat([pack([4, 0x04034b50]), ...shared, name, extra, deflated]));
    end += bodies.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const last = pack(
    [4, 0x06054b50],
    [4, 0],
    [2, offsets.size],
    [2, offsets.size],
    [4, listing.length],
    [4, end],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, last]);
}

function pack(...fields) {
  return Buffer.concat(
    fields.map(([length, value]) => {
      const bytes = Buffer.alloc(length);
      bytes.writeUIntLE(value, 0, length);
      return bytes;
    }),
  );
}

/** An entry of so many megabytes of zeros, which are never held: one deflated megabyte is repeated. */
export function zeros(megabytes) {
  const megabyte = Buffer.alloc(2 ** 20);
  const piece = deflateRawSync(megabyte, { finishFlush: constants.Z_FULL_FLUSH });
  const deflated = Buffer.concat([...Array(megabytes).fill(piece), deflateRawSync("")]);
  let crc = 0;
  for (let count = 0; count < Math.min(megabytes, LARGEST_READ); count++) crc = crc32(megabyte, crc);
  return { deflated, crc, size: megabytes * 2 ** 20 };
}

/** A larger entry is refused unread, so its checksum need not be right. */
const LARGEST_READ = 100;

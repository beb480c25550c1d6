"""The bytes of a PNG, for the scripts that write the example models."""
import struct
import zlib


def png(side, colour_at):
    """A square picture. `colour_at(x, y)` gives red, green and blue from 0 to 255."""
    rows = b"".join(b"\0" + bytes(round(c) for x in range(side) for c in colour_at(x, y)) for y in range(side))

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")

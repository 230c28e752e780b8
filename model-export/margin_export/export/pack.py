"""Writes a pack: a manifest and the files that it lists, split into parts that any static host serves."""

import hashlib
import json
from pathlib import Path

from ..data.checkpoint import MAX_FILE_BYTES

LICENCE = "For non-commercial education and research only. Credits and terms: docs/model-card.md"


def write_pack(directory: Path, files: dict[str, bytes], max_part_bytes: int = MAX_FILE_BYTES) -> None:
    """Writes `files` as a pack, replacing any pack in `directory`."""
    directory.mkdir(parents=True, exist_ok=True)
    manifest_path = directory / "manifest.json"
    if manifest_path.exists():
        for entry in json.loads(manifest_path.read_bytes())["files"]:
            for part in entry["parts"]:
                (directory / Path(part["path"]).name).unlink(missing_ok=True)
    entries = []
    for name, content in files.items():
        chunks = [
            content[offset : offset + max_part_bytes] for offset in range(0, len(content), max_part_bytes)
        ]
        parts = []
        for part_number, chunk in enumerate(chunks, 1):
            path = name if len(chunks) == 1 else f"{name}.{part_number}"
            (directory / path).write_bytes(chunk)
            parts.append({"path": path, "size": len(chunk), "sha256": hashlib.sha256(chunk).hexdigest()})
        entries.append({"name": name, "parts": parts})
    manifest = {"format": 1, "licence": LICENCE, "files": entries}
    manifest_path.write_bytes(json.dumps(manifest, indent=2).encode() + b"\n")

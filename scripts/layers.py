"""layers.py [SRC] reports what goes against the layers of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ENGINE = "base core eval search"
GAMES = f"{ENGINE} runtime human game formats"
# What each layer may include and link: only layers above it here. Nothing is inherited.
LAYERS = {
    "base": "",
    "system": "base",
    "core": "base",
    "eval": "base core",
    "search": "base core eval",
    "runtime": f"{ENGINE} system",
    "human": f"{ENGINE} system",
    "game": "base core",
    "formats": "base system core game",
    "book": f"{GAMES} system",
    "study": f"{GAMES} book",
    "archive": "base system core game formats book study",
    "practice": f"{GAMES} book study archive",
    "shard": "base system formats",
    "bulk": f"{GAMES} system",
    "train": f"{ENGINE} system runtime human",
    "match": f"{GAMES} system",
    "app": f"{GAMES} book study archive practice",
    "browser": f"{GAMES} system book archive app",
    "api": f"{GAMES} system",
    "protocol": f"{GAMES} system book study",
    "server": "base system app",
    "cli": f"{GAMES} system book study archive practice shard bulk train match app protocol server",
}

# The standard library's threads, clocks and std::getenv are allowed: every platform has them.
SYSTEM_CALL = (
    r"#include <(?!\w*intrin\.h|arm_neon\.h|wasm_simd128\.h)"
    r"(\w+/.*|.*\.h|filesystem|[fi]o?stream|cstdio|csignal)>|std::(filesystem|system\b|f?printf)"
)
THREADS_OR_HTTP = r"#include [<\"](thread|future|boost/|base/parallel)|std::(j?thread|async)\b"
UNCODED = (
    r"\bthrow\s+std::(?!bad_alloc|move)\w+|\bMessage::verbatim\(\s*\""
    r"|\bError[({]\s*(\"|fmt::format|std::string|[^,;]*(\s\+\s|what\(\)|english\(\)|string\(\)))"
)
# Layers, what their text may not hold, and why.
BANS = [
    ("core eval search human", SYSTEM_CALL, "the engine makes no operating-system call"),
    ("app", THREADS_OR_HTTP, "app is handed its executor and knows nothing of HTTP"),
    ("archive", r"\bEngine\b", "storage runs no searches"),
    (
        "base system human game formats book study archive practice app",
        UNCODED,
        "an error that can reach the page needs a code from codes.hpp",
    ),
]
# Error and Message themselves offer the uncoded forms, for the other layers.
# The page names no file to write, and starts no program.
UNBANNED = ("base/error.hpp", "base/message.hpp", "system/output_file.cpp", "child_process.cpp")
TYPE_DEFINITION = r"(?m)^(?:struct|class|enum class) (?:\S+[])] )?(\w+)(?: final)? [:{]"


def matches(pattern: str, file: Path) -> Iterator[tuple[str, re.Match[str]]]:
    """Each match outside a comment, with its place."""
    text = re.sub(r"(?m)(^|\s)//.*", r"\1", file.read_text(encoding="utf-8"))
    for match in re.finditer(pattern, text):
        line = text.count("\n", 0, match.start()) + 1
        yield f"{file}:{line}", match


def links_of(src: Path, layer: str) -> set[str]:
    """The layers that CMake links to this one directly."""
    files = [src / layer / "CMakeLists.txt", *(src / layer).glob("*.cmake")]
    text = re.sub("#.*", "", "\n".join(file.read_text() for file in files))
    names = set(re.findall(r"\bkaeshi_([a-z]+)\b", text.replace("notation", "formats")))
    return names & LAYERS.keys() - {layer}


def layer_faults(src: Path, layer: str, linked: set[str]) -> Iterator[str]:
    allowed = {layer, *LAYERS[layer].split()}
    for other in sorted(links_of(src, layer) - allowed):
        yield f"{src / layer}/CMakeLists.txt: {layer} may not link {other}"
    for file in sorted((src / layer).rglob("*.[ch]pp")):
        for place, match in matches(r'#include ["<]([\w.]+)/', file):
            if match[1] in {*LAYERS, ".."} - allowed:
                yield f"{place}: {layer} may not include {match[1]}"
            elif match[1] in LAYERS.keys() - linked:
                yield f"{place}: CMake does not link {layer} to {match[1]}"
        for layers, pattern, reason in BANS:
            if layer in layers.split() and not file.as_posix().endswith(UNBANNED):
                for place, match in matches(pattern, file):
                    yield f"{place}: {' '.join(match[0].split())}: {reason}"


def twice_defined(src: Path) -> Iterator[str]:
    """All layers share a namespace, and the linker silently merges two types of one name."""
    places: dict[str, str] = {}
    for file in sorted(src.rglob("*.hpp")):
        if "namespace kaeshi::impl {" in file.read_text(encoding="utf-8"):
            for place, match in matches(TYPE_DEFINITION, file):
                if places.setdefault(match[1], place) != place:
                    yield f"{place}: {match[1]} is also defined at {places[match[1]]}"


def faults(src: Path) -> Iterator[str]:
    yield from twice_defined(src)
    folders = {path.name for path in src.iterdir() if path.is_dir()}
    for stranger in sorted(folders - LAYERS.keys()):
        yield f"{src / stranger}: add this layer to scripts/layers.py"
    linked: dict[str, set[str]] = {}
    for index, layer in enumerate(LAYERS):
        for later in set(LAYERS[layer].split()) - set(list(LAYERS)[:index]):
            yield f"scripts/layers.py: {later} is not above {layer}"
        if layer in folders:
            # A linked layer brings its own links.
            linked[layer] = {layer}.union(*(linked.get(x, {x}) for x in links_of(src, layer)))
            yield from layer_faults(src, layer, linked[layer])


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if sys.argv[1:] else "src"))) or None)

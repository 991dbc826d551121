"""Checks that every include follows the layers of the architecture, so that no two modules form a cycle.

Also rejects nested event loops, which a browser does not have.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A module may include only itself and the modules before it.
MODULES = [
    "core/support",
    "core/numeric",
    "core/geometry",
    "core/data",
    "core/model",
    "core/training",
    "core/trace",
    "core/analysis",
    "core/reading",
    "core/files",
    "core/textbooks",
    "core/grading",
    "ui/application/text",
    "ui/application/jobs",
    "ui/application/view",
    "ui/application/document",
    "ui/application/io",
    "ui/application/tables",
    "ui/application/analysis",
    "ui/application/explanations",
    "ui/application/grading",
    "ui/application/slides",
    "ui/render/primitives",
    "ui/render/figures",
    "ui/render/export",
    "ui/window/session",
    "ui/window/widgets",
    "ui/window/canvas",
    "ui/window/dialogs",
    "ui/window/presentation",
    "ui/window/panels",
    "ui/window/files",
    "ui/window/menus",
    "ui/window/main_window",
    "app",
]
LIBRARY_DIRECTORIES = ("core/", "ui/", "app/")
# Nothing else may include the graders, so that rendering does not depend on them even transitively.
GRADING_MODULES = ("core/grading/", "ui/application/grading/")
GRADING_CLIENTS = (*GRADING_MODULES, "ui/window/", "app/")
INCLUDE_PATTERN = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)
QT_HEADER_PATTERN = re.compile(r"Q[A-Zt]|qcustomplot")
NESTED_LOOP_PATTERN = re.compile(
    r"(?<!QApplication::)\bexec\(|\bprocessEvents\b|\bQEventLoop\b|\bQ(?:File|Input|Color|Font)Dialog::get\w+"
    r"|\bQMessageBox::(?:about|aboutQt|critical|information|question|warning)\b"
)


def find_module_index(path: str) -> int | None:
    return next((index for index, module in enumerate(MODULES) if path.startswith(module + "/")), None)


def find_violations(path: str, source: str) -> Iterator[str]:
    module_index = find_module_index(path)
    if module_index is None:
        yield "the file is in no module; add its directory to MODULES"
        return
    for header in INCLUDE_PATTERN.findall(source):
        header_index = find_module_index(header)
        if header_index is not None and header_index > module_index:
            yield f"{header} is in the later module {MODULES[header_index]}"
        if header.startswith(GRADING_MODULES) and not path.startswith(GRADING_CLIENTS):
            yield f"only ui/window and app may include the grading header {header}"
        if path.startswith("core/") and QT_HEADER_PATTERN.match(header):
            yield f"core must not include the Qt header {header}"
    for call in NESTED_LOOP_PATTERN.findall(source):
        yield f"{call} runs a nested event loop; await openDialog() or runTask() instead"


def main(root: Path) -> int:
    violation_count = 0
    for file in sorted(file for directory in LIBRARY_DIRECTORIES for file in (root / directory).rglob("*")):
        if file.suffix in {".cpp", ".h"}:
            path = file.relative_to(root).as_posix()
            for violation in find_violations(path, file.read_text(encoding="utf-8")):
                print(f"{path}: {violation}", file=sys.stderr)
                violation_count += 1
    return int(violation_count > 0)


if __name__ == "__main__":
    sys.exit(main(Path(__file__).resolve().parents[1]))

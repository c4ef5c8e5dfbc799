"""Has CMake build the Python package's compiled module. The rest is in pyproject.toml."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
# setuptools would otherwise take build/, which is the program's.
BUILD = "build-wheel"


def pybind11_flags() -> list[str]:
    """Finds pybind11 where pip put it. CMake finds the system's by itself."""
    try:
        return [f"-Dpybind11_DIR={importlib.import_module('pybind11').get_cmake_dir()}"]
    except ImportError:
        return []


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        build = ROOT / BUILD
        flags = [
            "-DCMAKE_BUILD_TYPE=Release",
            "-DKAESHI_BUILD_APP=OFF",
            "-DKAESHI_BUILD_PYTHON=ON",
            f"-DPython_EXECUTABLE={sys.executable}",
            *pybind11_flags(),
        ]
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
        # The last build may have been for another Python.
        (build / "CMakeCache.txt").unlink(missing_ok=True)
        subprocess.run(["cmake", "-S", ROOT, "-B", build, *flags], check=True)
        subprocess.run(["cmake", "--build", build, "-j", jobs, "-t", "kaeshi_python"], check=True)
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(build / "python" / "kaeshi" / target.name, target)


setup(
    version=re.findall(r"project\(kaeshi VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("kaeshi._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": BUILD}},
)

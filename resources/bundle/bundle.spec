# The PyInstaller spec that build.py runs: two executables that share one directory of libraries.

import shutil
import sys
from pathlib import Path

import contents
import licences
from PyInstaller.building import build_main
from PySide6.QtGui import QImageReader

from knn_gui import __version__

SCRIPT_DIRECTORY = Path(SPECPATH)

# Filter the binaries before dependency analysis, so that their dependencies are excluded too.
find_dependencies = build_main.find_binary_dependencies
build_main.find_binary_dependencies = lambda binaries, *arguments: find_dependencies(
    [entry for entry in binaries if contents.is_included(entry[0])], *arguments
)

analysis = Analysis(
    [SCRIPT_DIRECTORY / "launcher.py"],
    hiddenimports=contents.list_app_modules() + contents.list_extension_imports(),
    datas=list(contents.list_resources()),
    binaries=contents.list_system_libraries(),
    excludes=contents.GPL_MODULES + contents.UNUSED_MODULES,
    hookspath=[str(SCRIPT_DIRECTORY / "hooks")],
    # Separate .pyc files without docstrings, which both executables share.
    noarchive=True,
    optimize=2,
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_included(entry[0])]
source_paths = [path for _, path, _ in files + analysis.graph.make_pure_toc() + analysis.scripts]

icon_path = str(Path(workpath, "icon.png"))
reader = QImageReader(str(SCRIPT_DIRECTORY.parent / "icon.svg"))
reader.setScaledSize(reader.size() * (256 / reader.size().width()))
reader.read().save(icon_path)

shared_inputs = [PYZ(analysis.pure), analysis.scripts, [("O", None, "OPTION")] * 2]
executables = [
    EXE(*shared_inputs, name=name, console=has_console, icon=icon_path, exclude_binaries=True)
    for name, has_console in {"Nearest Digit": False, "knn-gui": True}.items()
]
licence_directory = Path(workpath, "licences")
listing_path = licences.write_licences(source_paths, licence_directory)
files.append(("knn_gui/resources/bundled-parts.txt", str(listing_path), "DATA"))
collection = COLLECT(*executables, files, name="nearest-digit")
bundle_directory = Path(collection.name)

if sys.platform == "darwin":
    # macOS approves a downloaded .app as a whole, but blocks each library of a plain directory.
    application = BUNDLE(
        collection,
        name="Nearest Digit.app",
        icon=icon_path,
        bundle_identifier="knn-gui.nearest-digit",
        version=__version__,
        info_plist={
            "CFBundleExecutable": "Nearest Digit",
            "LSBackgroundOnly": False,  # PyInstaller sets it if any executable has a console.
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.0",
        },
    )
    shutil.rmtree(bundle_directory)
    bundle_directory.mkdir()
    shutil.move(application.name, bundle_directory)

contents.strip_symbols(bundle_directory)
shutil.copy(SCRIPT_DIRECTORY / "texts/README.txt", bundle_directory)
shutil.move(licence_directory, bundle_directory)

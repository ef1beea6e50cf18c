"""Opens a blank page in the Chromium inside Qt WebEngine, to be driven over its debugging port."""

import importlib
import sys

package = sys.argv[1]
engine = importlib.import_module(f"{package}.QtWebEngineWidgets")
# Qt 6 moved pages and profiles.
pages = engine if package == "PyQt5" else importlib.import_module(f"{package}.QtWebEngineCore")
core = importlib.import_module(f"{package}.QtCore")
widgets = importlib.import_module(f"{package}.QtWidgets")

app = widgets.QApplication(["loto-old-browser"])
# A profile with no name keeps everything in memory.
profile = pages.QWebEngineProfile()
view = engine.QWebEngineView()
view.setPage(pages.QWebEnginePage(profile, view))
view.resize(1280, 740)
view.load(core.QUrl("about:blank"))
view.show()
app.exec()

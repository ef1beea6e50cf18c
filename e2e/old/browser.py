"""Opens a blank page in the Chromium inside Qt WebEngine, to be driven over its debugging port."""

import importlib
import sys

package = sys.argv[1]
engine = importlib.import_module(f"{package}.QtWebEngineWidgets")
core = importlib.import_module(f"{package}.QtCore")
widgets = importlib.import_module(f"{package}.QtWidgets")

app = widgets.QApplication(["loto-old-browser"])
view = engine.QWebEngineView()
view.resize(1280, 740)
view.load(core.QUrl("about:blank"))
view.show()
app.exec()

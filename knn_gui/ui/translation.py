"""Load translations and retranslate widgets when the language changes at run time."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, QObject, QTranslator
from PySide6.QtWidgets import QWidget

from knn_gui.system.paths import RESOURCE_DIRECTORY

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "zh_TW": "繁體中文",
}


def get_system_language(available: tuple[str, ...] = tuple(LANGUAGES)) -> str:
    """Return the user's most preferred language in `available`, or else `available[0]`."""
    for tag in QLocale.system().uiLanguages():
        locale = QLocale(tag)
        is_traditional_chinese = locale.script() == QLocale.Script.TraditionalHanScript
        code = "zh_TW" if is_traditional_chinese else locale.name().partition("_")[0]
        if code in available:
            return code
    return available[0]


def get_current_language() -> str:
    return str(_get_application().property("language") or "en")


def set_language(code: str) -> None:
    """Set the default locale and install the translators for `code`, a key of `LANGUAGES`."""
    app = _get_application()
    if app.property("language") == code:
        return
    app.setProperty("language", code)
    QLocale.setDefault(QLocale(code))
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    qt_directory = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, directory in [
        (f"qtbase_{code}", qt_directory),
        (code, str(RESOURCE_DIRECTORY / "translations")),
    ]:
        translator = QTranslator(app)
        if translator.load(name, directory):
            app.installTranslator(translator)


def tr(text: str) -> str:
    """Translate `text` outside a QObject. lupdate assigns such strings to the empty context."""
    return QCoreApplication.translate("", text)


def bind_translation(owner: QWidget, set_text: Callable[[], object]) -> None:
    """Call `set_text` now, and after each change of language for as long as `owner` lives."""
    set_text()
    _LanguageChangeListener(owner, set_text)


class _LanguageChangeListener(QObject):
    def __init__(self, owner: QWidget, set_text: Callable[[], object]) -> None:
        super().__init__(owner)
        self._set_text = set_text

    @override
    def event(self, event: QEvent) -> bool:
        # QWidget forwards LanguageChange to all of its children.
        if event.type() == QEvent.Type.LanguageChange:
            self._set_text()
        return super().event(event)


def _get_application() -> QCoreApplication:
    app = QCoreApplication.instance()
    if app is None:
        raise RuntimeError("QCoreApplication has not been created")
    return app

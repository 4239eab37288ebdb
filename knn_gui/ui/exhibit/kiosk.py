"""Operating system integration for unattended use: logout, heap growth and the screen saver."""

import ctypes
import logging
import platform
import sys
from threading import Event, Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

_M_MMAP_THRESHOLD = -3
_MMAP_THRESHOLD_BYTES = 256 * 1024
_LOGOUT_TIMEOUT_MS = 60_000


class LogoutMonitor(QObject):
    """Tracks a logout, since `isSavingSession` is false again when windows get the close event."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Another program may cancel the logout without notification, so the state expires.
        self._timer = QTimer(self, singleShot=True, interval=_LOGOUT_TIMEOUT_MS)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.commitDataRequest.connect(self.record_logout_request)

    @property
    def is_in_progress(self) -> bool:
        return self._timer.isActive()

    def record_logout_request(self) -> None:
        # On macOS, Command+Q and Quit in the Dock also emit commitDataRequest, and Qt does not
        # distinguish them from a logout.
        if sys.platform != "darwin":
            self._timer.start()


def set_mmap_threshold() -> None:
    """Make glibc allocate large blocks with mmap, so that freeing returns them to the system.

    By default it keeps freed screen-sized images, and the heap grows with every new size.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _MMAP_THRESHOLD_BYTES)


def inhibit_screen_saver() -> Event:
    """Keep the screen on until the returned event is set.

    This uses a thread, because the request to the desktop can block for seconds.
    """
    release_event = Event()
    Thread(target=_inhibit_until, args=(release_event,), daemon=True).start()
    return release_event


def _inhibit_until(release_event: Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            logging.getLogger(__name__).warning(
                "This desktop would not keep the screen awake; turn blanking off in its settings."
            )
        release_event.wait()

"""Read, validate and format event.toml, the exhibit's configuration."""

import logging
import os
import re
import reprlib
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import tomli_w
from PySide6.QtGui import QImage

from knn_gui.datasets.data_source import open_source
from knn_gui.errors import InputError, Message
from knn_gui.system import paths
from knn_gui.system.atomic_write import get_file_type
from knn_gui.ui.exhibit.activities import ACTIVITIES
from knn_gui.ui.exhibit.branding import Branding, read_logo
from knn_gui.ui.translation import LANGUAGES

MAX_TITLE_LENGTH, MAX_LINK_LENGTH = 120, 200
MIN_SECONDS, MAX_SECONDS = 1, 86400
PIN_PATTERN, ACCENT_PATTERN = "[0-9]{4,12}", "#[0-9a-fA-F]{6}"
THEMES = ("dark", "light")
_MAX_FILE_BYTES = 100_000

type _Validator = Callable[[Any], object]


@dataclass(frozen=True)
class EventConfig:
    """docs/event.toml explains each key."""

    title: str = ""
    titles: Mapping[str, str] = field(default_factory=dict)
    logo: Path | None = None
    theme: str = ""
    accent: str = ""
    link: str = ""
    activities: tuple[str, ...] = tuple(ACTIVITIES)
    languages: tuple[str, ...] = tuple(LANGUAGES)
    language: str = ""
    fresh_after: float = 5
    idle_after: float = 45
    countdown: float = 10
    screen: int = 0
    audience_screen: int = 0
    cursor: bool = True
    pin: str = ""
    is_presenter: bool = False
    """Not a key of the file, so that an unattended stand never restarts unlocked."""

    def load_branding(self) -> Branding:
        """Log a logo that cannot be read and omit it, so that an unattended stand still starts."""
        titles = {code: self.titles.get(code) or self.title for code in LANGUAGES}
        try:
            logo = read_logo(self.logo)
        except InputError as error:
            logging.getLogger(__name__).warning("%s; starting without it", error)
            logo = QImage()
        return Branding(titles, logo, self.link)


def get_saved_config_path() -> Path:
    """Return the path of the event.toml that `SetupDialog` saves."""
    return paths.get_settings_path().with_name("event.toml")


def _normalize_language(value: Any) -> str:
    """Return the key of `LANGUAGES` for a tag such as "EN" or "zh-TW", or "" if there is none."""
    codes = {code.lower(): code for code in LANGUAGES}
    return codes.get(value.lower().replace("-", "_"), "") if type(value) is str else ""


def _is_valid_title(value: Any) -> bool:
    return type(value) is str and len(value) <= MAX_TITLE_LENGTH


def _make_regex_validator(pattern: str) -> _Validator:
    return lambda value: type(value) is str and re.fullmatch(pattern, value, re.S) is not None


_LANGUAGE_CODES = ", ".join(LANGUAGES)
_DURATION_RULE = (
    Message("a number of seconds from 1 to 86400"),
    lambda value: type(value) in {int, float} and MIN_SECONDS <= value <= MAX_SECONDS,
)
_SCREEN_RULE = (
    Message("a screen's number, from 1"),
    lambda value: type(value) is int and value >= 0,
)
_VALIDATION_RULES: dict[str, tuple[str, _Validator]] = {
    "title": (
        Message("text in quotes, of at most {} characters", MAX_TITLE_LENGTH),
        _is_valid_title,
    ),
    "titles": (
        Message('a title for some of {}, such as titles.de = "Willkommen"', _LANGUAGE_CODES),
        lambda value: (
            type(value) is dict
            and all(_normalize_language(code) and _is_valid_title(value[code]) for code in value)
        ),
    ),
    "theme": (Message("{} or {}", *THEMES), lambda value: value in THEMES),
    "accent": (
        Message('a colour in quotes, such as "#e4007c"'),
        _make_regex_validator(ACCENT_PATTERN),
    ),
    "link": (
        Message("an address in quotes, of at most {} characters", MAX_LINK_LENGTH),
        lambda value: type(value) is str and len(value) <= MAX_LINK_LENGTH,
    ),
    "activities": (
        Message("a list of any of {}", ", ".join(ACTIVITIES)),
        lambda value: type(value) is list and all(name in tuple(ACTIVITIES) for name in value),
    ),
    "logo": (Message("a picture's path, in quotes"), _make_regex_validator("[^\0]*")),
    "languages": (
        Message("a list of one or more of {}", _LANGUAGE_CODES),
        lambda value: type(value) is list and bool(value) and all(map(_normalize_language, value)),
    ),
    "language": (Message("one of {}", _LANGUAGE_CODES), _normalize_language),
    "fresh_after": _DURATION_RULE,
    "idle_after": _DURATION_RULE,
    "countdown": _DURATION_RULE,
    "screen": _SCREEN_RULE,
    "audience_screen": _SCREEN_RULE,
    "cursor": (Message("{} or {}", "true", "false"), lambda value: type(value) is bool),
    "pin": (
        Message('4 to 12 digits in quotes, such as "0123"'),
        _make_regex_validator(PIN_PATTERN),
    ),
}


def read_config(path: Path | None) -> EventConfig:
    """Read `path`; for None, return the saved configuration, or else the defaults."""
    if path is None:
        path = get_saved_config_path()
        if not _is_existing_path(path):
            return EventConfig()
    values = _load_toml(path)
    try:
        return parse_config(values, path.parent)
    except InputError as error:
        raise InputError("{}: {}", path, error) from None


def parse_config(values: dict[str, Any], base_directory: Path) -> EventConfig:
    """Validate parsed TOML `values`, and resolve a relative logo path against `base_directory`.

    Raise InputError, naming the key, for an unknown key or an invalid value.
    """
    for key, value in values.items():
        if key not in _VALIDATION_RULES:
            similar_keys = get_close_matches(key, _VALIDATION_RULES, n=1)
            hint = (
                Message("did you mean {}?", similar_keys[0])
                if similar_keys
                else Message("the keys are {}", ", ".join(_VALIDATION_RULES))
            )
            raise InputError("{}: no such key; {}", key, hint)
        expected, is_valid = _VALIDATION_RULES[key]
        if not is_valid(value):
            message = Message("{}: must be {}", key, expected)
            raise InputError(
                message if key == "pin" else Message("{}, not {}", message, reprlib.repr(value))
            )
    converters: dict[str, Callable[[Any], Any]] = {
        "titles": lambda titles: {_normalize_language(tag): titles[tag] for tag in titles},
        "logo": lambda logo: base_directory / os.path.expanduser(logo),  # noqa: PTH111
        "activities": lambda names: tuple(dict.fromkeys(names)),
        "languages": lambda codes: tuple(dict.fromkeys(map(_normalize_language, codes))),
        "language": _normalize_language,
    }
    converted = {key: converters[key](values[key]) for key in converters.keys() & values.keys()}
    config = EventConfig(**values | converted)
    if config.audience_screen and config.audience_screen == config.screen:
        raise InputError("audience_screen: must differ from screen, which is {}", config.screen)
    if config.language and config.language not in config.languages:
        raise InputError("language: {} is not among the languages", config.language)
    return config


def format_toml(config: EventConfig) -> str:
    """Return a TOML document of the keys whose values differ from their defaults."""
    values = {
        key: value
        for key, value in vars(config).items()
        if key in _VALIDATION_RULES and value != getattr(EventConfig(), key)
    }
    if config.logo:
        values["logo"] = os.path.abspath(config.logo)  # noqa: PTH100
    return tomli_w.dumps(values)


def _is_existing_path(path: Path) -> bool:
    """Unlike `Path.exists`, raise InputError if `path` is inaccessible rather than missing."""
    try:
        return get_file_type(path) is not None
    except OSError as error:
        raise InputError("{}: cannot be read ({})", path, error) from error


def _load_toml(path: Path) -> dict[str, Any]:
    with open_source(path) as source:
        content = source.file.read(_MAX_FILE_BYTES + 1)
    if len(content) > _MAX_FILE_BYTES:
        raise InputError("{}: larger than the limit of 100 kB", path)
    try:
        return tomllib.loads(text := content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("{}: not UTF-8 text; save the file as UTF-8", path) from None
    except RecursionError:
        raise InputError("{}: brackets are nested too deeply", path) from None
    except tomllib.TOMLDecodeError as error:
        # tomllib reports only a position, so take the key from the start of that line.
        line_match = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(line_match[1]) - 1 if line_match else -1]
        key = line.partition("=")[0].strip()
        raise InputError("{}: {:.40}: not valid TOML: {}", path, key, error) from error
    except ValueError as error:
        raise InputError("{}: not valid TOML: {}", path, error) from error

"""Format values and domain objects as localized text, for use by several views."""

from string import Formatter
from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale

from knn_gui.core.collection_names import INTERNAL_PREFIX, MINE, MNIST, MNIST_TEST, STYLES
from knn_gui.core.digit import Digit, Match
from knn_gui.core.examples import Example, Label
from knn_gui.core.matcher_names import MATCHERS
from knn_gui.core.reading import IgnoredReason
from knn_gui.core.results import StoreChange
from knn_gui.datasets import doodles, reference_metadata
from knn_gui.errors import Message
from knn_gui.storage import journal
from knn_gui.ui.translation import tr

BADGE_GENERATED, BADGE_USER, BADGE_EXCLUDED = "generated", "yours", "set aside"


class _LocalizedFormatter(Formatter):
    """Localizes fields with the "," format spec, and translates nested `Message` values."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == ",":
            return format_number(value)
        text = translate_message(value) if isinstance(value, Message) else value
        return format(text, format_spec)


def translate_message(text: str) -> str:
    """Return `text`, which may be an `errors.Message`, in the current language."""
    message = Message(text)
    if not message.template.isprintable():
        return text  # For example, an undecodable file name, which Qt rejects as a lookup key.
    template = QCoreApplication.translate("Messages", message.template)
    return _LocalizedFormatter().format(template, *message.values) if message.values else template


def format_number(value: int) -> str:
    return QLocale().toString(int(value))


def format_percent(fraction: float, decimals: int = 2) -> str:
    value = QLocale().toString(100.0 * fraction, "f", decimals)
    return tr("{}%").format(value)


def format_collection(name: str) -> str:
    if name == STYLES or name.startswith(INTERNAL_PREFIX):
        return tr("Generated")
    if name == MINE:
        return tr("Yours")
    if name == MNIST_TEST:
        return tr("Test image")
    return "MNIST" if name == MNIST else name


def get_badge_kind(example: Example) -> str:
    """Return the `BADGE_*` constant for the corner of the tile of `example`, or "" for none."""
    if reference_metadata.is_excluded(*example.key):
        return BADGE_EXCLUDED
    if example.generated:
        return BADGE_GENERATED
    return BADGE_USER if example.collection == MINE else ""


def describe_badge(badge: str) -> str:
    if badge == BADGE_EXCLUDED:
        return tr("set aside")
    if badge == BADGE_GENERATED:
        return tr("generated")
    return tr("yours")


def format_doodle(name: Label) -> str:
    """Return the translated name of a doodle class with its article, such as "a smiley"."""
    text = doodles.format_doodle_name(str(name))
    if text.startswith("the letter "):
        return tr("the letter {}").format(text[-1])
    return QCoreApplication.translate("Doodles", text)


def format_ambiguous_digit(digit: Digit) -> str:
    template = tr("{best}, or perhaps {other}")
    return template.format(best=digit.label, other=digit.perhaps)


def describe_non_digit(digit: Digit) -> str:
    """Return a sentence naming the mirrored digit or doodle that `digit` matches, or ""."""
    if digit.mirrored:
        template = tr("That looks like a {}, facing the other way.")
        return template.format(digit.mirrored.label)
    if digit.resembles:
        template = tr("That looks like {}. I only know digits.")
        return template.format(format_doodle(digit.resembles.label))
    return ""


def format_ignored_reason(reason: IgnoredReason) -> str:
    return {
        "ruling": tr("ruled line"),
        "print": tr("printed text"),
        "struck out": tr("struck out"),
        "enclosure": tr("circle or frame"),
        "noise": tr("speck"),
    }[reason]


def format_origin(example: Example) -> str:
    """Return the collection and index of `example`, with its writer if that is known."""
    if example.collection == doodles.DOODLES:
        return format_collection(STYLES)
    text = tr("{collection} no. {number}").format(
        collection=format_collection(example.collection), number=format_number(example.index)
    )
    return f"{text} · {example.writer}" if example.writer else text


def format_rank(match: Match) -> str:
    """Return "" for a match that has no rank."""
    if match.rank == 1:
        return tr("rank 1, the nearest")
    return tr("rank {}").format(format_number(match.rank)) if match.rank else ""


def format_provenance(example: Example, separator: str = " · ") -> str:
    """Return the collection, index and label of `example`, with `separator` before the label."""
    if example.collection == doodles.DOODLES:
        return format_collection(STYLES) + separator + format_doodle(example.label)
    label = tr("label {}").format(example.label).replace(" ", "\N{NO-BREAK SPACE}")
    if reference_metadata.is_excluded(*example.key):
        label += f" · {describe_badge(BADGE_EXCLUDED)}"
    return format_origin(example) + separator + label


def describe_example(example: Example) -> str:
    """Return the provenance of `example`, followed by its rank and distance if it is a `Match`."""
    parts = [format_provenance(example)]
    if isinstance(example, Match):
        parts += [format_rank(example), format_distance(example.distance)]
    return " · ".join(filter(None, parts))


def describe_change(change: StoreChange) -> str:
    """Return a noun phrase for `change`, such as "the import of 2 into “own”"."""
    templates = {
        journal.IMPORT: tr("the import of {count} into “{name}”"),
        journal.REMOVAL: tr("the deletion of {count} from “{name}”"),
        journal.RELABELLING: tr("the relabelling of {count} in “{name}”"),
    }
    return templates[change.kind].format(
        count=format_number(change.count), name=format_collection(change.collection)
    )


def format_misclassification(true_label: Label, predicted_label: Label) -> str:
    return tr("{truth} read as {answer}").format(truth=true_label, answer=predicted_label)


def format_k(k: int | None) -> str:
    return f"k = {k}" if k else tr("k: Automatic")


def format_distance(value: int) -> str:
    return tr("Distance {}").format(format_number(value))


def format_matcher(name: str) -> str:
    return QCoreApplication.translate("Matchers", name.title())


def describe_matcher(name: str) -> str:
    return QCoreApplication.translate("Matchers", MATCHERS[name])

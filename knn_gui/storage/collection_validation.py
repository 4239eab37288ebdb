"""Check that collection names refer to existing collections."""

from collections.abc import Iterable

from knn_gui.core.collection_names import DIGIT_COLLECTIONS
from knn_gui.errors import InputError
from knn_gui.storage.store import ExampleStore


def validate_collections_exist(names: Iterable[str], store: ExampleStore) -> None:
    """Raise `InputError` for a name that is neither built in, nor `mine`, nor in `store`."""
    for name in set(names) - set(DIGIT_COLLECTIONS):
        if name not in (stored_names := store.list_collections()):
            all_names = ", ".join(dict.fromkeys([*DIGIT_COLLECTIONS, *stored_names]))
            raise InputError("there is no collection {!r}; the collections are {}", name, all_names)

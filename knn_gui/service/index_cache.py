"""Builds each index once, and updates those of the user's examples when the store changes."""

import gc
from functools import cache, lru_cache, partial

from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.collection_names import MNIST
from knn_gui.core.examples import ExampleBatch, ExampleKey
from knn_gui.core.matcher_names import DEFAULT_MATCHER
from knn_gui.core.options import SearchOptions
from knn_gui.features import load_matcher
from knn_gui.index.device import select_device
from knn_gui.service import reference_loading
from knn_gui.service.pipeline import RecognitionPipeline
from knn_gui.service.subsets import NestedSubsets


class IndexCache:
    """The part of the service that needs TensorFlow. The caller must hold the service's lock."""

    def __init__(self, device: str) -> None:
        self.device = select_device(device)
        self.get_matcher = cache(partial(load_matcher, device=self.device))
        self._get_built_in_shard = cache(self._load_built_in_shard)
        self._get_reference_set = lru_cache(maxsize=3)(reference_loading.load_reference_set)
        self._get_pipeline = lru_cache(maxsize=3)(_build_pipeline)
        self._get_nested_subsets = lru_cache(maxsize=2)(NestedSubsets)
        self._get_limited_pipeline = lru_cache(maxsize=2)(self._build_limited_pipeline)
        self._user_shards: dict[str, dict[ExampleKey, IndexShard]] = {}
        """By the matcher's name, and then by the collection and page index."""

    def get_pipeline(
        self, options: SearchOptions, pages: dict[ExampleKey, ExampleBatch]
    ) -> RecognitionPipeline:
        """Return a pipeline that searches the store's `pages`, then the built-ins in `options`."""
        shards = self._update_user_shards(options, pages)
        limit, built_in_names = options.reference_limit, options.built_in_collections
        if limit and MNIST in built_in_names:
            built_in_names = [MNIST]
        if built_in_names:
            shards.append(self._get_built_in_shard(options.matcher, *built_in_names))
        references = self._get_reference_set(*shards)
        if limit and limit < len(references.dataset):
            return self._get_limited_pipeline(references, limit, options.k)
        return self._get_pipeline(references, options.k)

    def build_reference_set(self, examples: ExampleBatch) -> ReferenceSet:
        """Return an uncached reference set of `examples`, under the default matcher."""
        return ReferenceSet([IndexShard.from_examples(self.get_matcher(DEFAULT_MATCHER), examples)])

    def _build_limited_pipeline(
        self, references: ReferenceSet, limit: int, k: int | None
    ) -> RecognitionPipeline:
        # Evicted pipelines are reference cycles. A dragged slider would accumulate 200 MB of them.
        gc.collect()
        return _build_pipeline(self._get_nested_subsets(references).select_references(limit), k)

    def _load_built_in_shard(self, matcher_name: str, *collections: str) -> IndexShard:
        return reference_loading.load_built_in_shard(self.get_matcher(matcher_name), collections)

    def _update_user_shards(
        self, options: SearchOptions, pages: dict[ExampleKey, ExampleBatch]
    ) -> list[IndexShard]:
        """Return a shard per page. Shards of collections outside `options` stay cached."""
        matcher = self.get_matcher(options.matcher)
        cached = self._user_shards.get(options.matcher, {})
        current = {
            key: cached[key].replace_examples(page)
            if key in cached
            else reference_loading.load_shard(matcher, [page])
            for key, page in pages.items()
        }
        unused = {key: shard for key, shard in cached.items() if key[0] not in options.collections}
        self._user_shards[options.matcher] = unused | current
        return list(current.values())


def _build_pipeline(references: ReferenceSet, k: int | None) -> RecognitionPipeline:
    return RecognitionPipeline(reference_loading.build_classifier(references, k))

"""Shortest paths through the neighbour graph: chains of examples that change a little at a time."""

from collections import deque
from dataclasses import dataclass
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack
from scipy.sparse.csgraph import dijkstra

from knn_gui.analysis.neighbour_graph import NEIGHBOUR_COUNT, build_graph, compute_edge_weights
from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.digit import Match
from knn_gui.core.examples import Example, Label
from knn_gui.core.mnist_frame import Images
from knn_gui.core.progress import Progress, ProgressCallback
from knn_gui.errors import InputError
from knn_gui.features.matcher import Matcher

_BRIDGE_ITERATIONS = 3
_LOCK_POLL_SECONDS = 0.2

type Costs = NDArray[np.float64]
"""By position in the dataset. Infinite for a reference that cannot be reached."""


@dataclass(frozen=True, eq=False)
class _ShortestPathTree:
    costs: Costs
    predecessors: NDArray[np.int32]

    def trace_path(self, position: int) -> list[int]:
        """Return the positions from the tree's source to `position`, without the source."""
        path = []
        while position < len(self.costs):
            path.append(position)
            position = int(self.predecessors[position])
        return path[::-1]


class PathFinder:
    """Its nodes are the handwritten references that are no suspected label errors.

    If all references are generated, those are the nodes. An end that is no node, such as a drawing,
    is linked to its nearest nodes.
    """

    def __init__(self, references: ReferenceSet, on_progress: ProgressCallback) -> None:
        self.references, metadata = references, references.metadata
        has_mnist = (~metadata.is_generated & ~metadata.is_user_example).any()
        self._is_node = ~metadata.is_excluded & ~(metadata.is_generated & has_mnist)
        self._graph = build_graph(references, self._is_node, on_progress)

    def find_path(self, start: Example | Images, end: Example | Label) -> list[Example]:
        """Return the examples from `start` to `end`, with each of those if it is an example."""
        start_costs = self._link_end(start)
        end_costs = self._link_end(end) if isinstance(end, Example) else self._link_label(end)
        tree = self._compute_tree(start_costs)
        totals = tree.costs + end_costs
        if np.isfinite(totals.min()):
            positions = tree.trace_path(int(totals.argmin()))
        else:
            positions = self._join_components(tree, self._compute_tree(end_costs))
        path = list(map(self.references.dataset.get_example, positions))
        if isinstance(start, Example) and not is_same_example(start, path[0]):
            path.insert(0, start)
        if isinstance(end, Example) and not is_same_example(end, path[-1]):
            path.append(end)
        return path

    def _link_end(self, end: Example | Images) -> Costs:
        """Return the weights of the edges from `end` into the graph."""
        dataset = self.references.dataset
        costs = np.full(len(dataset), np.inf)
        if isinstance(end, Example):
            position = dataset.find_position(*end.key)
            is_node = position is not None and self._is_node[position]
            if is_node and is_same_example(end, dataset.get_example(position or 0)):
                costs[position] = 1
                return costs
        distances = self._compute_distances(end.image if isinstance(end, Example) else end)
        nodes = np.flatnonzero(self._is_node)
        count = min(NEIGHBOUR_COUNT, len(nodes))
        nearest = nodes[distances[nodes].argpartition(count - 1)[:count]]
        costs[nearest] = compute_edge_weights(distances[nearest])
        return costs

    def _link_label(self, label: Label) -> Costs:
        """Link the nodes of `label` that have the fewest neighbours of another label.

        The first example across the boundary would be an ambiguous one.
        """
        dataset = self.references.dataset
        members = dataset.positions_by_label.get(label, np.empty(0, np.intp))
        if not len(members := members[self._is_node[members]]):
            raise InputError("None of the examples searched has the label {}.", label)
        foreign_counts = (self._graph[members] > 0) @ (
            dataset.codes != dataset.codes[members[0]]
        ).astype(int)
        costs = np.full(len(dataset), np.inf)
        costs[members[foreign_counts == foreign_counts.min()]] = 1
        return costs

    def _compute_tree(self, source_costs: Costs) -> _ShortestPathTree:
        """Return the shortest paths from an added source node with edges of `source_costs`."""
        count = len(source_costs)
        source_row = csr_array(np.nan_to_num(source_costs, posinf=0)[None])
        graph = vstack([self._graph, source_row], format="csr")
        graph.resize(count + 1, count + 1)
        costs, predecessors = dijkstra(graph, indices=count, return_predecessors=True)
        return _ShortestPathTree(costs[:count], predecessors)

    def _join_components(self, first: _ShortestPathTree, second: _ShortestPathTree) -> list[int]:
        """Return a path that jumps from `first` to `second` at a pair of near examples."""

        def find_nearest(position: int, tree: _ShortestPathTree) -> int:
            distances = self._compute_distances(self.references.dataset.get_example(position).image)
            return int(np.where(np.isfinite(tree.costs), distances, np.inf).argmin())

        arrival = int(second.costs.argmin())
        for _ in range(_BRIDGE_ITERATIONS):
            departure = find_nearest(arrival, first)
            arrival = find_nearest(departure, second)
        return first.trace_path(departure) + second.trace_path(arrival)[::-1]

    def _compute_distances(self, image: Images) -> NDArray[np.int32]:
        query = self.references.matcher.extract_features(image[None])
        return self.references.compute_distances(query).ravel()


_finders: deque[PathFinder] = deque(maxlen=2)
_build_lock = Lock()


def get_path_finder(references: ReferenceSet, on_progress: ProgressCallback) -> PathFinder:
    """Return a finder for `references`. Concurrent calls wait, cancellably, for one build."""
    while not _build_lock.acquire(timeout=_LOCK_POLL_SECONDS):
        on_progress(Progress(0))
    try:
        if not (finder := next((f for f in _finders if f.references is references), None)):
            _finders.append(finder := PathFinder(references, on_progress))
        return finder
    finally:
        _build_lock.release()


def is_same_example(first: Example, second: Example) -> bool:
    """A key alone may come from another store, where it denotes another image."""
    return first.key == second.key and np.array_equal(first.image, second.image)


def measure_steps(matcher: Matcher, start_image: Images, path: list[Example]) -> list[Match]:
    """Return `path` with each example's distance from the previous one, or from `start_image`."""
    features = matcher.extract_features(np.array([start_image, *(step.image for step in path)]))
    distances = np.abs(np.diff(features.astype(int), axis=0)).sum(axis=1)
    return list(map(Match.from_example, path, distances.tolist()))

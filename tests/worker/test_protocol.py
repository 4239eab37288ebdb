import gc
import multiprocessing
import pickle
import subprocess
import sys
import weakref

import numpy as np

from knn_gui.core.examples import ConcatDataset, ExampleBatch
from knn_gui.service.api import ServiceApi
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.worker.protocol import (
    MessageReader,
    MessageWriter,
    RequestKind,
    RpcMessage,
    RpcRequest,
    get_call_target,
)


def test_a_batch_is_sent_once_and_released_when_the_worker_drops_it():
    window_pipe, worker_pipe = multiprocessing.Pipe()
    writer, reader = MessageWriter(worker_pipe), MessageReader(window_pipe)

    def round_trip(*batches):
        writer.send(RpcMessage(1, ConcatDataset(batches)))
        return reader.receive().payload

    star, heart = (
        ExampleBatch.from_labels("a", [0], [label], np.ones((1, 28, 28), np.uint8))
        for label in "★♥"
    )
    first, second = round_trip(star, heart), round_trip(star)
    assert (first.classes, second.batches[0] is first.batches[0]) == (("★", "♥"), True)
    received_heart = weakref.ref(first.batches[1])
    del heart, first
    gc.collect()
    round_trip(star)
    assert received_heart() is None


def test_a_protocol_method_is_dispatched_to_the_implementation_by_name():
    request = RpcRequest(RequestKind.QUERY, get_call_target(ServiceApi.get_store_summary), (1.0,))
    assert pickle.loads(pickle.dumps(request)).invoke(RecognitionService()).collections == ()


def test_the_window_imports_only_the_protocol_of_the_service():
    script = "import sys, knn_gui.cli.window_command, knn_gui.ui.app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in modules if "knn_gui.service." in name] == ["knn_gui.service.api"]
    assert not {"knn_gui.worker.server", "tensorflow"} & set(modules)

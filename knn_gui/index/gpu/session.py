"""A TensorFlow session that opens the GPU independently of the process's eager context."""

from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from knn_gui.index.runtime import CallableOptions, Kernel, Tensor, bind_kernel, check_not_forked, tf

type Program = Callable[[NDArray[Any]], NDArray[Any]]


class DeviceSession:
    """Holds arrays and compiled kernels on the device `device_name`, such as "GPU:0".

    There is no soft placement: if the device is missing, TensorFlow raises an error.
    """

    def __init__(self, device_name: str) -> None:
        self._device_name = device_name
        config = tf.compat.v1.ConfigProto(
            allow_soft_placement=False,
            device_count={"GPU": int(device_name.startswith("GPU"))},
            inter_op_parallelism_threads=-1,  # Run on the calling thread.
        )
        config.graph_options.rewrite_options.disable_meta_optimizer = True
        config.gpu_options.allow_growth = True  # TensorFlow otherwise claims all of the memory.
        self.graph = tf.Graph()
        self._session = tf.compat.v1.Session(graph=self.graph, config=config)

    def upload_array(self, array: NDArray[Any]) -> Tensor:
        """Return a variable that keeps `array` on the device. An int32 one would not."""
        with self.graph.as_default(), tf.device(self._device_name):
            initial_value = tf.compat.v1.placeholder(array.dtype, array.shape)
            variable = tf.Variable(initial_value, trainable=False)
        self._session.run(variable.initializer, {initial_value: array})
        return variable

    def build_program(
        self, kernel: Kernel, variables: list[Tensor], example: NDArray[Any], **constants: Any
    ) -> Program:
        """Return `kernel(*variables, array)` for host arrays like `example`, already compiled."""
        with self.graph.as_default(), tf.device(self._device_name):
            argument = tf.compat.v1.placeholder(example.dtype, example.shape)
            result = bind_kernel(kernel, **constants)(*variables, argument)
        # The public `make_callable` validates its feeds in Python, which takes as long as a search.
        options = CallableOptions(feed=[argument.name], fetch=[result.name])
        call = self._session._make_callable_from_options(options)

        def run_program(array: NDArray[Any]) -> NDArray[Any]:
            check_not_forked()
            output: NDArray[Any] = call(array)[0]
            return output

        run_program(example)
        return run_program
